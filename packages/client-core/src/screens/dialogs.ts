import { hasManySeats, type Result } from "@wellduel/engine";
import type { Named, RoomMessage } from "@wellduel/protocol";
import { isLocal, wantsPause } from "../connection/seats.ts";
import type { Text } from "../i18n/english.ts";
import { nameText } from "../i18n/names.ts";
import { type Action, action, type Choice, type Field } from "./controls.ts";
import type { Details } from "./details.ts";
import type { Parts } from "./parts.ts";
import { spectatorAction } from "./room.ts";
import { type Team, teamOf } from "./teams.ts";

type UsedParts = Parts<"client" | "navigation" | "rooms" | "commands" | "account" | "bests" | "readiness">;

export interface Standings {
  /** The first is over the places and the second over the names. The others are over figures, the most telling first. */
  readonly head: readonly string[];
  readonly rows: readonly { readonly cells: readonly string[]; readonly team: Team | null; readonly own: boolean }[];
}

export interface Dialog {
  /** The focus starts over when it changes. */
  readonly id: string;
  readonly title: string;
  readonly lines: readonly string[];
  /** A heading row, then a label and one value for each player on every row. */
  readonly table: readonly (readonly string[])[];
  /** In place of the table, after a match of many seats: a row for each player, the best first. */
  readonly standings?: Standings;
  /** At first they are shown only where there is room beside the table. */
  readonly details?: Details | undefined;
  /** The player has asked for the opposite: details in place of the table, or where both fit, the table alone. */
  readonly detailsAreSwitched?: boolean;
  readonly choices?: readonly Choice[];
  readonly field?: Field;
  /** The first is the default, which Enter presses. */
  readonly actions: readonly Action[];
}

/** Who won, and why. */
export function verdict(
  text: Text,
  result: Result & {
    players: readonly (Named & { seat?: number | undefined; team?: number | undefined })[];
    seriesWon?: boolean;
  },
): [title: string, reason: string] {
  const words = text.result;
  const { winner, reason, players, seriesWon } = result;
  const why = words.reasons[reason];
  if (reason === "error" || reason === "abandoned") return [words.none, why];
  if (players.length === 1) return [reason === "goal" || reason === "time" ? words.soloDone : words.soloOver, why];
  if (players[0]?.seat !== undefined) {
    const first = players.find(({ seat }) => seat === winner);
    const side = teamOf(text, first?.team)?.name ?? nameText(text, first, first?.seat);
    return [first ? (seriesWon ? words.winsSeries : words.wins)(side) : words.draw, reason === "time" ? why : ""];
  }
  if (winner === null)
    return [reason === "forfeit" ? words.none : words.draw, reason === "topout" ? words.bothToppedOut : why];
  const [won, lost] = [nameText(text, players[winner]), nameText(text, players[1 - winner])];
  const title = seriesWon ? words.winsSeries(won) : words.wins(won);
  return [title, reason === "time" || reason === "goal" ? why : words.lost[reason](lost)];
}

export function pauseDialog(parts: UsedParts, room: RoomMessage): Dialog {
  const { match, lobby } = parts.text;
  const resume = action("resume", match.resume, () => parts.commands.run("pause"));
  const leave = action("leave", lobby.leave, () => parts.navigation.back());
  return {
    id: "pause",
    title: match.paused,
    lines:
      !wantsPause(room) && hasManySeats(room.seats.length) && room.seats.some((seat) => seat?.wantsPause)
        ? [parts.text.field.hostPaused]
        : [],
    table: [],
    actions: wantsPause(room)
      ? [resume, action("options", parts.text.home.options, () => parts.navigation.openOptions("game")), leave]
      : [spectatorAction(parts, room) ?? [], leave].flat(),
  };
}

function leavingWarning({ client, text: { match, lobby } }: UsedParts, room: RoomMessage): string[] {
  if (client.isPlaying || (room.series && room.you.length > 0))
    return isLocal(room) ? [] : [room.rated ? match.ratedForfeitWarning : match.forfeitWarning];
  return client.placeInSeatQueue < 0 ? [] : [lobby.queueWarning];
}

/** Null unless the player has pressed Esc or Back with nothing else open. */
export function confirmQuitDialog(parts: UsedParts, room: RoomMessage): Dialog | null {
  const { match, lobby } = parts.text;
  if (!parts.navigation.has("confirmQuit")) return null;
  const words = parts.client.isPlaying ? match : lobby;
  return {
    id: "confirmQuit",
    title: words.confirmQuit,
    lines: leavingWarning(parts, room),
    table: [],
    // Staying comes first: a hard drop that was already on its way must not give up the match.
    actions: [
      action("stay", words.stay, () => parts.navigation.back()),
      action("leave", lobby.leave, () => parts.rooms.leave()),
    ],
  };
}
