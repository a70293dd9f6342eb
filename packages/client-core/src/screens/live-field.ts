import { STRATEGIES, type Strategy } from "@wellduel/engine";
import { hasBoard, type RoomMessage, type WholeBoard } from "@wellduel/protocol";
import { stopwatchText } from "../i18n/numbers.ts";
import { memoize } from "../state/memoize.ts";
import { action, type Choice, choice } from "./controls.ts";
import { type BoardField, fieldOf } from "./field.ts";
import type { Parts } from "./parts.ts";
import { playerIn } from "./room.ts";
import { skinFor } from "./skins.ts";

type UsedParts = Parts<"client" | "aim">;

function ownBoard({ client: { room, game } }: UsedParts): WholeBoard | undefined {
  return room && hasBoard(room) ? game.confirmed.boards[room.you[0] ?? -1] : undefined;
}

/** The player's own board and their target's; or for one who is not playing, the two that they follow. */
export function largeSeats(parts: UsedParts): readonly number[] {
  const { followed } = parts.client.game.confirmed;
  const own = ownBoard(parts);
  return own && !parts.aim.showsOwnBoard ? followed.filter((seat) => seat !== own.seat) : followed.slice(0, 2);
}

function strategyChoice({ client, aim, text: { field } }: UsedParts, own: WholeBoard | undefined): Choice | null {
  if (!own || !client.isPlaying || !client.game.rules?.sendsGarbage) return null;
  return choice<Strategy | "chosen">("strategy", field.aim, {
    values: STRATEGIES,
    value: own.isTargetChosen ? "chosen" : (own.strategy ?? "even"),
    show: (each) => (each === "chosen" ? field.chosen : field.strategies[each]),
    set: (each) => each !== "chosen" && aim.setStrategy(each),
  });
}

/** How the match has gone for the player, once they are out of it. */
export function ownOutcome(parts: UsedParts, room: RoomMessage): string | null {
  const { text, client } = parts;
  const own = ownBoard(parts);
  if (!own) return room.you.length > 0 ? text.field.sittingOut : null;
  const { end, place = null, knockedOutBy = null, seat } = own;
  if (!end && place === null) return null;
  const { smallBoards } = client.game.confirmed;
  const sideOf = (each: number) => playerIn(text, room, each).team ?? -1 - each;
  const sides = new Set(smallBoards.flatMap((board) => sideOf(board.seat))).size;
  const hasTeamLeft = smallBoards.some(
    (board) => !board.end && board.seat !== seat && sideOf(board.seat) === sideOf(seat),
  );
  const unplaced = end?.reason === "goal" ? null : hasTeamLeft ? text.field.teamPlaysOn : text.field.youAreOut;
  return [
    end?.reason === "goal" && text.field.youFinished(stopwatchText(end.frame)),
    place === null ? unplaced : text.field.youPlaced(text.field.place(place), sides),
    knockedOutBy !== null && text.field.knockedOutBy(playerIn(text, room, knockedOutBy).name),
  ]
    .filter(Boolean)
    .join(" ");
}

function compute(parts: UsedParts): BoardField | null {
  const { client, aim, text, preferences } = parts;
  const { room, game, isPlaying, matchIsOn } = client;
  if (!room || !game.rules || game.confirmed.smallBoards.length === 0) return null;
  const own = ownBoard(parts);
  const mayFollow = matchIsOn && !isPlaying;
  return fieldOf(text, {
    boards: game.confirmed.smallBoards,
    rules: game.rules,
    skin: skinFor(room.rules, preferences),
    large: largeSeats(parts),
    own: own && { seat: own.seat, target: own.target ?? null, end: own.end },
    isHidden: room.paused,
    playerIn: (seat) => playerIn(text, room, seat),
    chooserOf(board, name) {
      const label = mayFollow && !board.end ? text.field.follow : aim.mayTarget(board) ? text.field.aimAt : null;
      return label && action(`board-${board.seat}`, label(name), () => aim.choose(board.seat));
    },
    strategy: strategyChoice(parts, own),
    status: matchIsOn ? ownOutcome(parts, room) : null,
    followAction:
      mayFollow && !aim.following.isAutomatic
        ? action("automatic", text.field.followAction, () => aim.choose(null))
        : null,
  });
}

/** Null in solo and in a duel. */
export const liveField = memoize((parts: UsedParts) => {
  const { client, aim, text, preferences } = parts;
  const { smallBoards, followed } = client.game.confirmed;
  const { target, strategy, isTargetChosen, end, place, knockedOutBy } = ownBoard(parts) ?? {};
  const ofOwnBoard = [target, strategy, isTargetChosen, end, place, knockedOutBy, aim.showsOwnBoard];
  return [
    smallBoards,
    followed,
    client.room,
    client.status,
    text,
    preferences,
    aim.following.isAutomatic,
    ...ofOwnBoard,
  ];
}, compute);
