import type { Bracket, BracketRound, PairingCard } from "@wellduel/client-core";
import { widthWanted } from "./card.ts";

/** Two players in a frame. */
export const CARD_ROWS = 4;
/** A blank row and a heading come between the final and the match for third. */
const THIRD_BELOW = CARD_ROWS + 2;

/** Rounds that stand side by side under one row of headings. */
export interface Band {
  readonly rounds: readonly BracketRound[];
  readonly isTree: boolean;
  /** Drawn under the last round. */
  readonly third: BracketRound | undefined;
  /** The width at which none of its cards is cut short. */
  readonly cardWidth: number;
  /** By first round, as they are asked for. */
  readonly placements: (readonly PlacedCard[])[];
}

export interface PlacedCard {
  readonly card: PairingCard;
  /** An index into its band's rounds. */
  readonly round: number;
  readonly y: number;
}

const withoutByes = (round: BracketRound) => ({ ...round, cards: round.cards.filter(({ isBye }) => !isBye) });

/** The grand final continues the winners' bracket, whose winner is its first player. */
function joined(main: readonly BracketRound[], [final, ...rest]: readonly BracketRound[]): readonly BracketRound[] {
  if (!final) return main;
  const from = main.at(-1)?.cards[0]?.id ?? null;
  const cards = final.cards.map(
    (card): PairingCard => ({ ...card, sides: [{ ...card.sides[0], from }, card.sides[1]] }),
  );
  return [...main, { ...final, cards }, ...rest];
}

export function bandsOf({ sections, isTree }: Bracket): Band[] {
  const roundsOf = (id: string) => sections.find((each) => each.id === id)?.rounds.map(withoutByes) ?? [];
  function band(rounds: readonly BracketRound[], third?: BracketRound): Band[] {
    const cardWidth = Math.max(...rounds.flatMap(({ cards }) => cards.map(widthWanted)));
    return rounds.length > 0 ? [{ isTree, rounds, third, cardWidth, placements: [] }] : [];
  }
  return [...band(joined(roundsOf("main"), roundsOf("final")), roundsOf("third")[0]), ...band(roundsOf("losers"))];
}

/** Each card is level with the middle of those that feed it, and the others are packed with no gaps. */
function placeTree(rounds: readonly BracketRound[], first: number): PlacedCard[] {
  const shown = rounds.flatMap(({ cards }, round) => (round < first ? [] : cards.map((card) => ({ card, round }))));
  const unplaced = new Map(shown.map((each) => [each.card.id, each]));
  const placed: PlacedCard[] = [];
  let leaves = 0;
  function place(id: number | null): number[] {
    const found = unplaced.get(id ?? -1);
    if (!found) return [];
    unplaced.delete(found.card.id);
    const [upper = CARD_ROWS * leaves++, lower = upper] = found.card.sides.flatMap(({ from }) => place(from));
    const y = (upper + lower) >> 1;
    placed.push({ ...found, y });
    return [y];
  }
  for (const { cards } of rounds.toReversed()) for (const { id } of cards) place(id);
  return placed;
}

function placeBand({ rounds, isTree, third }: Band, first: number): PlacedCard[] {
  if (!isTree)
    return rounds
      .flatMap(({ cards }, round) => cards.map((card, index) => ({ card, round, y: CARD_ROWS * index })))
      .filter(({ round }) => round >= first);
  const placed = placeTree(rounds, first);
  const round = rounds.length - 1;
  const y = (placed.find((each) => each.round === round)?.y ?? 0) + THIRD_BELOW;
  return [...placed, ...(third?.cards.map((card) => ({ card, round, y })) ?? [])];
}

/** The cards of the rounds from `first` on. The later it is, the closer together a tree's cards stand. */
export function placeCards(band: Band, first = 0): readonly PlacedCard[] {
  band.placements[first] ??= placeBand(band, first);
  return band.placements[first];
}

export const heightOf = (placed: readonly PlacedCard[]) => Math.max(0, ...placed.map(({ y }) => y + CARD_ROWS));

/**
 * The first round to show: the one before the chosen round, unless all that follows an earlier one fits. So a large
 * bracket closes up as one moves towards its final.
 */
export function firstRoundOf(band: Band, chosen: number, fit: { rounds: number; rows: number }): number {
  const latest = Math.min(band.rounds.length - 1, fit.rounds > 1 ? chosen - 1 : chosen);
  const fits = (first: number) =>
    band.rounds.length - first <= fit.rounds && (!band.isTree || heightOf(placeCards(band, first)) <= fit.rows);
  let first = 0;
  while (first < latest && !fits(first)) first++;
  return first;
}

/** The cards of one round, from the top. A shorter band gives its last round. */
function columnOf(band: Band, round: number): PlacedCard[] {
  const wanted = Math.min(round, band.rounds.length - 1);
  return placeCards(band)
    .filter((each) => each.round === wanted)
    .sort((a, b) => a.y - b.y);
}

export function findCard(bands: readonly Band[], id: string | undefined) {
  return bands.flatMap((band) =>
    placeCards(band).flatMap((each) => (each.card.open.id === id ? { ...each, band } : [])),
  )[0];
}

/** The cards that Up and Down go through from this one: its round in every band. */
export function cardsInLine(bands: readonly Band[], id: string | undefined): PairingCard[] {
  const round = findCard(bands, id)?.round ?? 0;
  return bands.flatMap((band) => columnOf(band, round).map(({ card }) => card));
}

/** In the next or the previous round: one that a line leads to, the player's own first, or else the nearest. */
export function cardBeside(bands: readonly Band[], id: string | undefined, by: 1 | -1): PairingCard | undefined {
  const from = findCard(bands, id);
  if (!from?.band.rounds[from.round + by]) return undefined;
  const feeds = (earlier: PairingCard, later: PairingCard) => later.sides.some((side) => side.from === earlier.id);
  const nearest = columnOf(from.band, from.round + by)
    .sort((a, b) => Math.abs(a.y - from.y) - Math.abs(b.y - from.y))
    .map(({ card }) => card);
  const linked = nearest.filter((card) => feeds(card, from.card) || feeds(from.card, card));
  return linked.find(({ isOwn }) => isOwn) ?? linked[0] ?? nearest[0];
}
