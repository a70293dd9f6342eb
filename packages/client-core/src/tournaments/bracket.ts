import type { Pairing } from "@wellduel/protocol";
import { action } from "../screens/controls.ts";
import type { Bracket, BracketSection, PairingCard, PairingSide } from "../screens/tournament-screen.ts";
import { entrantName, isBye, nextPairingOf, numberOf, positionsOf, scoreText } from "./pairings.ts";
import type { Shown } from "./parts.ts";

const SECTIONS = ["main", "losers", "final", "third"] as const;

/** The rounds of a bracket in which anyone plays. */
function roundsOf({ view }: Shown, bracket: Pairing["bracket"]): number[] {
  const played = view.pairings.filter((each, index) => each.bracket === bracket && !isBye(view, index));
  return [...new Set(played.map(({ round }) => round))];
}

export function roundName(shown: Shown, { bracket, round }: Pick<Pairing, "bracket" | "round">): string {
  const words = shown.words.bracket;
  const { format } = shown.view.settings;
  if (bracket === "third") return words.sections.third;
  if (bracket === "final") return round === 1 ? words.sections.final : words.secondFinal;
  const rounds = roundsOf(shown, bracket);
  const number = rounds.indexOf(round) + 1;
  const isLast = number === rounds.length;
  if (bracket === "losers") return isLast ? words.losersFinal : words.losersRound(number);
  if (format === "double" && isLast) return words.winnersFinal;
  return (format === "single" && words.lastRounds[rounds.length - number]) || words.round(number);
}

function scoreOf({ words }: Shown, { status, wins, reason }: Pairing, side: 0 | 1, hasWon: boolean): string {
  // The games so far do not say who won a pairing that was not played out.
  if (status === "over" && reason !== "played" && reason !== "corrected") return hasWon ? words.bracket.wonMark : "–";
  return status === "playing" || wins.some(Boolean) ? String(wins[side]) : "";
}

function sideOf(shown: Shown, pairing: Pairing, index: number, side: 0 | 1): PairingSide {
  const { view, words, app, ownId } = shown;
  const player = pairing.players[side];
  const source = positionsOf(view)[index]?.sources[side];
  const earlier = source && source.from !== "seed" ? source : null;
  const unknown =
    earlier && words.bracket[earlier.from === "winner" ? "winnerOf" : "loserOf"](numberOf(view, earlier.index));
  const hasWon = player === pairing.winner;
  return {
    name: player === null ? (unknown ?? words.bracket.bye) : entrantName(app.text, view, player),
    isKnown: player !== null,
    seed: player === null ? null : player + 1,
    score: scoreOf(shown, pairing, side, hasWon),
    outcome: pairing.status !== "over" ? null : hasWon ? "won" : "lost",
    isOwn: player !== null && view.entrants[player]?.id === ownId,
    from:
      earlier?.from === "winner" && view.pairings[earlier.index]?.bracket === pairing.bracket ? earlier.index : null,
  };
}

function noteOf({ words }: Shown, { status, reason, bracket, round, players }: Pairing): string {
  if (status === "playing") return words.bracket.live;
  if (status === "called") return words.bracket.called;
  if (reason) return words.bracket.reasons[reason];
  return bracket === "final" && round === 2 && players.includes(null) ? words.bracket.ifNeeded : "";
}

/** Like "Ada 2–1 Bob", or "Ada vs Bob" before the first game. */
export function resultLine({ app }: Shown, [first, second]: PairingCard["sides"]): string {
  if (first.score === "") return app.text.home.versus(first.name, second.name);
  const isPlayed = /^\d/.test(first.score);
  if (isPlayed) return `${first.name} ${scoreText([first.score, second.score])} ${second.name}`;
  const marked = ({ name, score, outcome }: PairingSide) => (outcome === "won" ? `${name} (${score})` : name);
  return app.text.home.versus(marked(first), marked(second));
}

export function cardOf(shown: Shown, pairing: Pairing, index: number): PairingCard {
  const { view, app } = shown;
  const sides = [sideOf(shown, pairing, index, 0), sideOf(shown, pairing, index, 1)] as const;
  const [number, note] = [numberOf(view, index), noteOf(shown, pairing)];
  const label = [`${number}. ${resultLine(shown, sides)}`, note].filter(Boolean).join(" · ");
  return {
    id: index,
    number,
    isBye: isBye(view, index),
    status: pairing.status,
    note,
    sides,
    isOwn: sides.some(({ isOwn }) => isOwn),
    isFeatured: view.featured === index,
    open: action(`pairing-${index}`, label, () =>
      app.navigation.open({ kind: "tournamentDetail", about: "pairing", pairing: index }),
    ),
  };
}

function currentOf({ view, ownId }: Shown): number | null {
  const played = [...view.pairings.keys()].filter((index) => !isBye(view, index));
  const next = played.find((index) => view.pairings[index]?.status !== "over");
  const last = played.findLast((index) => view.pairings[index]?.bracket !== "third");
  return nextPairingOf(view, ownId)?.index ?? view.featured ?? next ?? last ?? null;
}

export function bracketOf(shown: Shown): Bracket | null {
  const { pairings, settings } = shown.view;
  if (pairings.length === 0) return null;
  const sections = SECTIONS.map(
    (id): BracketSection => ({
      id,
      title: id === "main" && settings.format !== "double" ? "" : shown.words.bracket.sections[id],
      rounds: roundsOf(shown, id).map((round) => ({
        name: roundName(shown, { bracket: id, round }),
        cards: pairings.flatMap((each, index) =>
          each.bracket === id && each.round === round ? cardOf(shown, each, index) : [],
        ),
      })),
    }),
  );
  return {
    isTree: settings.format !== "roundRobin",
    sections: sections.filter(({ rounds }) => rounds.length > 0),
    current: currentOf(shown),
  };
}
