import { REVIEW_TEXTS } from "../i18n/review-texts.ts";
import type { Choice } from "../screens/controls.ts";
import { choice } from "../screens/controls.ts";
import type { Parts } from "../screens/parts.ts";
import { replayedPlayer } from "../screens/replay-field.ts";
import { followingIn } from "../state/following.ts";
import type { Playback } from "../state/playback.ts";

export const seatsIn = ({ match }: Playback) => match.standings.playing.map(({ seat }) => seat);

/** A replay names its players and no more, so away from its room the player is known by name. */
export function ownSeatsIn({ client, account }: Parts<"client" | "account">, { file, players }: Playback): number[] {
  const { room } = client;
  const isItsRoom = room?.result?.match === file.match && room.result.players.length <= 2;
  if (isItsRoom && room.you.length === file.players.length) return [...room.you];
  return players.flatMap(({ name, bot, seat }, index) => (!bot && name === account.name ? (seat ?? index) : []));
}

/** The player's own board, or else that of whoever did worst. */
export function defaultSeat(parts: Parts<"client" | "account">, playback: Playback): number {
  const { standings, result } = playback.match;
  const own = ownSeatsIn(parts, playback);
  const boards = standings.playing.filter(({ seat }) => own.length === 0 || own.includes(seat));
  const placeOf = ({ seat, standing }: (typeof boards)[number]) => standing.place ?? Number(seat !== result?.winner);
  return boards.toSorted((a, b) => placeOf(b) - placeOf(a))[0]?.seat ?? 0;
}

/** Null where there is only one. */
export function boardChoice(
  { text }: Parts,
  playback: Playback,
  seat: number,
  set: (seat: number) => void,
): Choice | null {
  const values = seatsIn(playback);
  const names = values.map((each) => replayedPlayer(text, playback, each).name);
  function show(each: number): string {
    const name = names[values.indexOf(each)] ?? "";
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${each + 1})`;
  }
  return values.length > 1
    ? choice("board", REVIEW_TEXTS[text.locale].board, { values, value: seat, show, set })
    : null;
}

/** The board that is offered first to play on or to copy: the one under review, the one that is followed, or the default. */
export function pickedSeat(parts: Parts<"client" | "account">, playback: Playback, reviewed: number | null): number {
  return reviewed ?? followingIn(playback).chosen ?? defaultSeat(parts, playback);
}
