import {
  HANDLING_RANGES,
  itemAt,
  type Key,
  KINDS,
  type LogEntry,
  MATCH_LIMIT_FRAMES,
  MOST_SEATS,
  RESULT_REASONS,
  STRATEGIES,
} from "@wellduel/engine";
import * as z from "zod/mini";
import { count, seatNumber, wholeNumber } from "../board.ts";

/** A key's place here is stored in files, so a new one goes after the last, into one of the spare places. */
const STROKES: readonly (readonly ["press" | "release", Key])[] = [
  ["press", "left"],
  ["press", "right"],
  ["press", "soft"],
  ["press", "hard"],
  ["press", "cw"],
  ["press", "ccw"],
  ["press", "flip"],
  ["press", "hold"],
  ["press", "wallLeft"],
  ["press", "wallRight"],
  ["press", "floor"],
  ["release", "left"],
  ["release", "right"],
  ["release", "soft"],
];
const STROKE_PLACES = 16;
/** A solo game is packed like a duel. */
const LEAST_SEATS = 2;
/** Two players at the rate limit for two hours. */
const MOST_ENTRIES = 1_800_000;

const list = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.readonly(z.array(item).check(z.maxLength(most)));
const delta = wholeNumber({ min: 0, max: MATCH_LIMIT_FRAMES * 2 });
const deltas = list(delta, MOST_SEATS);
const masks = list(wholeNumber({ min: 0, max: 1022 }), 100);
const { das, arr, soft } = HANDLING_RANGES;

/** Keys are most of a log, so each is one number. Every other entry is as the engine has it. */
const packedEntry = z.union([
  count,
  z.readonly(
    z.tuple([
      z.literal("deal"),
      list(z.readonly(z.tuple([z.enum(KINDS), wholeNumber({ min: 0, max: 3 })])), KINDS.length),
    ]),
  ),
  z.readonly(z.tuple([z.literal("attack"), deltas, list(masks, LEAST_SEATS)])),
  z.readonly(z.tuple([z.literal("send"), seatNumber, delta, seatNumber, delta, masks])),
  z.readonly(
    z.tuple([z.literal("target"), seatNumber, delta, z.nullable(seatNumber), z.enum([...STRATEGIES, "player"])]),
  ),
  z.readonly(z.tuple([z.literal("leave"), seatNumber, delta])),
  z.readonly(z.tuple([z.literal("out"), list(seatNumber, MOST_SEATS), deltas])),
  z.readonly(z.tuple([z.literal("releaseAll"), seatNumber, delta])),
  z.readonly(
    z.tuple([z.literal("handling"), seatNumber, delta, wholeNumber(das), wholeNumber(arr), wholeNumber(soft)]),
  ),
  z.readonly(z.tuple([z.literal("pause"), deltas])),
  z.readonly(z.tuple([z.literal("end"), deltas, z.nullable(seatNumber), z.enum(RESULT_REASONS)])),
]);

/** Checked entry by entry, to stop at the first wrong one: a list's schema would gather an issue for each of millions. */
export const packedLog = z.custom<z.infer<typeof packedEntry>[]>(
  (value) =>
    Array.isArray(value) &&
    value.length <= MOST_ENTRIES &&
    value.every((entry) => packedEntry.safeParse(entry).success),
);
type PackedLog = z.infer<typeof packedLog>;

/** `seats` is how many the match has, those that do not play included. */
export function packLog(log: readonly LogEntry[], seats = LEAST_SEATS): PackedLog {
  const places = Math.max(LEAST_SEATS, seats);
  return log.map((entry) => {
    switch (entry[0]) {
      case "press":
      case "release": {
        const stroke = STROKES.findIndex(([type, key]) => type === entry[0] && key === entry[3]);
        return (entry[2] * places + entry[1]) * STROKE_PLACES + stroke;
      }
      default:
        return entry;
    }
  });
}

export function unpackLog(log: PackedLog, seats = LEAST_SEATS): LogEntry[] {
  const places = Math.max(LEAST_SEATS, seats);
  return log.map((entry) => {
    if (typeof entry !== "number") return entry;
    const [type, key] = itemAt(STROKES, entry % STROKE_PLACES);
    const rest = Math.floor(entry / STROKE_PLACES);
    return [type, rest % places, Math.floor(rest / places), key];
  });
}
