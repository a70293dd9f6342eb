import { isHeldKey, type Key, Referee, RULE_SETS, rulesFor, viewOf } from "@wellduel/engine";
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

/** A match between two programs that tap as people do: each step is a press and a release, at uneven times. */
export function record(seconds: number) {
  const referee = newReferee();
  const draw = seededDraw(1);
  const events: KeyEvent[] = [];
  const planned = new Map<number, Omit<KeyEvent, "frame">[]>();
  for (let frame = 1; frame <= seconds * 60 && !referee.match.result; frame++) {
    referee.advance([0, 1], frame);
    const seat = [1, 1 + PIECE_FRAMES / 2].indexOf(frame % PIECE_FRAMES);
    if (seat >= 0) {
      const view = viewOf(referee.board(seat));
      const strokes = tapsOf(greedyPlan(RULES, view)).flatMap((key) =>
        (isHeldKey(key) ? [true, false] : [true]).map((down) => ({ key, down })),
      );
      const frames = strokes.map(() => frame + 2 + draw(PIECE_FRAMES - 5)).sort((a, b) => a - b);
      // No key is down for long enough to repeat.
      for (const [index, { down }] of strokes.entries())
        if (!down) frames[index] = Math.min(frames[index] ?? 0, (frames[index - 1] ?? 0) + 4);
      for (const [index, stroke] of [...strokes, { key: "hard" as const, down: true }].entries()) {
        const at = frames[index] ?? frame + PIECE_FRAMES - 1;
        planned.set(at, [...(planned.get(at) ?? []), { ...stroke, seat, piece: view.pieces }]);
      }
    }
    for (const event of planned.get(frame) ?? []) {
      referee.key(event.seat, event.key, event.down);
      events.push({ seat: event.seat, frame, key: event.key, down: event.down, piece: event.piece });
    }
  }
  if (referee.match.result) throw new Error("The recorded match ended early");
  return { events, log: referee.match.log };
}
