import type { Bracket, PairingCard } from "@wellduel/client-core";
import { type Tree, treesOf } from "./tree-layout.ts";

/** With more rows than this, names cannot be read on a stream of 1920×1080. */
const MOST_ROWS = 18;
/** A taller tree is drawn from both sides. */
const MOST_ROWS_ON_ONE_SIDE = 8;

export const rowsOf = (trees: readonly Tree[]) => trees.reduce((sum, { rows }) => sum + rows, 0);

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
  const trees = rowsOf(plain) > MOST_ROWS_ON_ONE_SIDE ? treesOf(bracket, true) : plain;
  return rowsOf(trees) <= MOST_ROWS ? trees : fittingTrees(withoutPlayedRounds(bracket));
}

/** The first pairings that have both their players and no result. */
export function nextPairings({ sections }: Bracket, most: number): PairingCard[] {
  return sections
    .flatMap(({ rounds }) => rounds.flatMap(({ cards }) => cards))
    .filter(({ isBye, status, sides }) => !isBye && status !== "over" && sides.every(({ isKnown }) => isKnown))
    .slice(0, most);
}
