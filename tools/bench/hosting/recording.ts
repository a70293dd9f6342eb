import { type BoardView, isHeldKey, itemAt, type Key, Referee, RULE_SETS, rulesFor, viewOf } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { SECRET_BYTES, secretDealer } from "@wellduel/server";
import { greedyPlan, tapsOf } from "../../simulator/greedy.ts";

export const RULES = rulesFor(RULE_SETS.modern, 2);
/** Recorded keys make sense only with the pieces that they were played on, so every match is dealt from this. */
export const SECRET = Buffer.alloc(SECRET_BYTES, 7);
export const newReferee = () => new Referee(RULES, secretDealer(RULES, SECRET));

export const RECORDED_SECONDS = 75;

/** 2.5 pieces a second. The two players drop in turn, so that no attack hangs on which message comes first. */
const PIECE_FRAMES = 24;

export interface KeyEvent {
  readonly seat: number;
  readonly frame: number;
  readonly key: Key;
  readonly down: boolean;
  /** The count of locks before it. */
  readonly piece: number;
}

export const MOVE_KINDS = ["shift", "turn", "gravity", "drop"] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

/** A frame on which a board came to look different. */
export interface Move {
  readonly frame: number;
  readonly kind: MoveKind;
  /** The count of locks after it. */
  readonly pieces: number;
  /** Where the piece then is, by `placeOf`. */
  readonly place: string;
}

export const placeOf = (piece: BoardView["piece"]) => piece?.cells.join(" ") ?? "";

function kindOf(events: readonly Pick<KeyEvent, "key" | "down">[]): MoveKind {
  const last = events.findLast(({ down }) => down)?.key;
  if (last === undefined) return "gravity";
  return last === "hard" ? "drop" : isHeldKey(last) ? "shift" : "turn";
}

/** Of every 7 pieces' time, a player who stops to think spends 3 on that, which is enough for the piece to fall a row. */
const isThinkingAt = (frame: number) => Math.floor(frame / PIECE_FRAMES) % 7 >= 4;

/** One piece's keys, from this frame on. Each step is a press and a release, at uneven times. */
function keysFor(view: BoardView, frame: number, draw: (count: number) => number): KeyEvent[] {
  const strokes = tapsOf(greedyPlan(RULES, view)).flatMap((key) =>
    (isHeldKey(key) ? [true, false] : [true]).map((down) => ({ key, down })),
  );
  const frames = strokes.map(() => frame + 2 + draw(PIECE_FRAMES - 5)).sort((a, b) => a - b);
  // No key is down for long enough to repeat.
  for (const [index, { down }] of strokes.entries())
    if (!down) frames[index] = Math.min(frames[index] ?? 0, (frames[index - 1] ?? 0) + 4);
  return [...strokes, { key: "hard" as const, down: true }].map((stroke, index) => ({
    ...stroke,
    seat: view.seat,
    frame: frames[index] ?? frame + PIECE_FRAMES - 1,
    piece: view.pieces,
  }));
}

/** One seat's part of a recording. */
export interface Track {
  /** By frame. */
  readonly keys: ReadonlyMap<number, readonly KeyEvent[]>;
  readonly moves: readonly Move[];
}

/** A match between two programs that tap as people do. Unless they stop to think, no piece stays for long enough to fall. */
export function record(seconds: number, { stopsToThink = false } = {}) {
  const referee = newReferee();
  const draw = seededDraw(1);
  const seats = [0, 1].map((seat) => {
    const [planned, moves]: [KeyEvent[], Move[]] = [[], []];
    return { seat, board: referee.board(seat), planned, moves, keys: new Map<number, KeyEvent[]>() };
  });
  for (let frame = 1; frame <= seconds * 60 && !referee.match.result; frame++) {
    const earlier = seats.map(({ board }) => viewOf(board));
    referee.advance([0, 1], frame);
    for (const each of seats) {
      const { seat, board, moves, keys } = each;
      if (frame % PIECE_FRAMES === 1 + (seat * PIECE_FRAMES) / 2 && !(stopsToThink && isThinkingAt(frame)))
        each.planned = keysFor(viewOf(board), frame, draw);
      const events = each.planned.filter((event) => event.frame === frame);
      for (const { key, down } of events) referee.key(seat, key, down);
      if (events.length > 0) keys.set(frame, events);
      const [before, { pieces, piece }] = [itemAt(earlier, seat), viewOf(board)];
      if (pieces !== before.pieces || placeOf(piece) !== placeOf(before.piece))
        moves.push({ frame, kind: kindOf(events), pieces, place: placeOf(piece) });
    }
  }
  if (referee.match.result) throw new Error("The recorded match ended early");
  const tracks: readonly Track[] = seats.map(({ keys, moves }) => ({ keys, moves }));
  return { tracks, log: referee.match.log };
}
