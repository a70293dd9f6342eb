import { INPUTS } from "@wellduel/engine";
import type { ClientMessageOf } from "../client-messages.ts";
import { DigitReader, DigitWriter } from "./digits.ts";

export const KEYS_MARK = "!";

/** The first release had one bit for the seat, below the key. The rest of a seat goes above the key. */
const HIGH_SEAT = 64;

/** Each input is its key, direction and seat in one number; its `seq`; how many frames it is before the batch's; and its piece. */
export function packKeys({ epoch, frame, inputs }: ClientMessageOf<"keys">): string {
  const writer = new DigitWriter().start(KEYS_MARK);
  const strokes = inputs.flatMap(({ key, down, seat, seq, frame: pressed, piece }) => [
    HIGH_SEAT * (seat >> 1) + 4 * INPUTS.indexOf(key) + 2 * Number(down) + (seat & 1),
    seq,
    frame - pressed,
    piece,
  ]);
  for (const value of [epoch, frame, ...strokes]) writer.number(value);
  return writer.finish();
}

export function unpackKeys(text: string): object {
  const from = new DigitReader(text);
  const epoch = from.number();
  const frame = from.number();
  const inputs = [];
  while (!from.isDone) {
    const stroke = from.number();
    inputs.push({
      key: INPUTS[(stroke % HIGH_SEAT) >> 2],
      down: (stroke & 2) !== 0,
      seat: 2 * Math.floor(stroke / HIGH_SEAT) + (stroke & 1),
      seq: from.number(),
      frame: frame - from.number(),
      piece: from.number(),
    });
  }
  return { type: "keys", epoch, frame, inputs };
}
