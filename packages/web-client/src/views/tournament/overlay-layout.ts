import type { Bracket, PairingCard } from "@wellduel/client-core";
import { rowsOf, type Tree, treesOf } from "./tree-layout.ts";

/** With more rows than this, names cannot be read on a stream of 1920×1080. */
const MOST_ROWS = 18;
/** A taller bracket is drawn from both sides if it is one tree, and loses the rounds that have been played. */
const EASY_ROWS = 10;

/** Each section loses its first round if that is over, and is not its last. Null if none does. */
function withoutPlayedRounds(bracket: Bracket): Bracket | null {
  const sections = bracket.sections.map((section) => {
    const [first, ...rest] = section.rounds;
    const isPlayed = rest.length > 0 && first?.cards.every(({ isBye, status }) => isBye || status === "over");
    return isPlayed && section.id !== "final" ? { ...section, rounds: rest } : section;
  });
  return sections.some((section, index) => section !== bracket.sections[index]) ? { ...bracket, sections } : null;
}

/** As much of the bracket as fits, from its end back. Null if even the rounds that are still to be played do not. */
export function fittingTrees(bracket: Bracket | null): Tree[] | null {
  if (!bracket?.isTree) return null;
  const plain = treesOf(bracket);
  const trees = rowsOf(plain) > EASY_ROWS ? treesOf(bracket, true) : plain;
  if (rowsOf(trees) <= EASY_ROWS) return trees;
  return fittingTrees(withoutPlayedRounds(bracket)) ?? (rowsOf(trees) <= MOST_ROWS ? trees : null);
}

/** The first pairings that have both their players and no result. Those that have a room come first. */
export function nextPairings({ sections }: Bracket, most: number): PairingCard[] {
  return sections
    .flatMap(({ rounds }) => rounds.flatMap(({ cards }) => cards))
    .filter(({ isBye, status, sides }) => !isBye && status !== "over" && sides.every(({ isKnown }) => isKnown))
    .sort((a, b) => Number(a.status === "waiting") - Number(b.status === "waiting"))
    .slice(0, most);
}
