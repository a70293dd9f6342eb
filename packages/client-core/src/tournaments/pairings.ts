import {
  DELETED_NAME,
  type Pairing,
  type PairingSource,
  type RoomMessage,
  type TournamentPerson,
  type TournamentView,
} from "@wellduel/protocol";
import { sourcesPastByes } from "@wellduel/protocol/tournament";
import type { Text } from "../i18n/english.ts";
import { nameText } from "../i18n/names.ts";
import { memoize } from "../state/memoize.ts";

/** A pairing's room whose series has ended. */
export const isDecided = (room: RoomMessage) => room.result !== undefined && !room.series;

/** Bots of one level share a name, so those are numbered. */
export function personName(text: Text, { entrants }: TournamentView, { id, name, botLevel }: TournamentPerson): string {
  if (botLevel === undefined) return nameText(text, { name, guest: name === DELETED_NAME });
  const alike = entrants.flatMap((each) => (each.botLevel === botLevel ? each.id : [])).sort();
  const number = alike.length > 1 && alike.includes(id) ? ` #${alike.indexOf(id) + 1}` : "";
  return nameText(text, { name, bot: true }) + number;
}

/** Empty for one who is not known. */
export function entrantName(text: Text, view: TournamentView, index: number | null | undefined): string {
  const entrant = view.entrants[index ?? -1];
  return entrant ? personName(text, view, entrant) : "";
}

export interface OwnPairing {
  readonly pairing: Pairing;
  readonly index: number;
  /** The opponent's side. */
  readonly other: 0 | 1;
}

/** The one that has a room, or else the next: in a league, against someone who is there, if anyone is. */
export function nextPairingOf(
  { entrants, pairings, phase }: TournamentView,
  id: string | undefined,
): OwnPairing | null {
  const own = entrants.findIndex((each) => each.id === id);
  if (phase !== "running" || own < 0) return null;
  const left = pairings.flatMap((pairing, index): OwnPairing[] =>
    pairing.status !== "over" && pairing.players.includes(own)
      ? [{ pairing, index, other: pairing.players[0] === own ? 1 : 0 }]
      : [],
  );
  const isOpponentHere = ({ pairing, other }: OwnPairing) => entrants[pairing.players[other] ?? -1]?.here;
  return left.find(({ pairing }) => pairing.room) ?? left.find(isOpponentHere) ?? left[0] ?? null;
}

interface Position {
  /** From 1. A bye has 0, even while its one player is not known. */
  readonly number: number;
  /** With byes looked through. Null for a side that nobody will ever fill. */
  readonly sources: readonly (PairingSource | null)[];
}

/** By pairing. It depends only on the number of entrants, so a pairing keeps its number to the end. */
export const positionsOf = memoize(
  (_: TournamentView) => [],
  (view): Position[] => {
    let count = 0;
    return sourcesPastByes(view).map((sources) => ({ number: sources.includes(null) ? 0 : ++count, sources }));
  },
);

export const numberOf = (view: TournamentView, index: number | undefined) =>
  positionsOf(view)[index ?? -1]?.number ?? 0;

export const isBye = (view: TournamentView, index: number) =>
  numberOf(view, index) === 0 || view.pairings[index]?.reason === "bye";

export const scoreText = (wins: readonly (number | string)[]) => wins.join("–");
