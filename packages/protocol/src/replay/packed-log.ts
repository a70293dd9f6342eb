import {
  type Input,
  itemAt,
  KINDS,
  type LogEntry,
  MATCH_LIMIT_FRAMES,
  MOST_SEATS,
  RESULT_REASONS,
  STRATEGIES,
} from "@wellduel/engine";
import { ROWS_ARRIVALS } from "@wellduel/engine/match";
import * as z from "zod/mini";
import { handling, handlingExtras, seatNumber } from "../board.ts";
import { wholeNumber } from "../numbers.ts";
import { position } from "../position.ts";
import { practiceOptions } from "../settings.ts";
import { boundedList } from "./bounded-list.ts";

type Stroke = readonly ["press" | "release", Input];

/** A key's place here is stored in files. */
const STROKES: readonly Stroke[] = [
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
/** Those that version 1 lacks. Each is packed in the same way, and then written as -1 less that number. */
const LATER_STROKES: readonly Stroke[] = [
  ["release", "cw"],
  ["release", "ccw"],
  ["release", "flip"],
  ["release", "hold"],
  ["press", "chargedLeft"],
  ["press", "chargedRight"],
];
const STROKE_PLACES = 16;
const negated = (number: number) => -1 - number;
const unsigned = (number: number) => (number < 0 ? negated(number) : number);
const strokesOf = (wanted: string) =>
  new Map([
    ...STROKES.flatMap(([type, key], stroke) => (type === wanted ? [[key, stroke] as const] : [])),
    ...LATER_STROKES.flatMap(([type, key], stroke) => (type === wanted ? [[key, negated(stroke)] as const] : [])),
  ]);
const STROKE_NUMBERS = { press: strokesOf("press"), release: strokesOf("release") };
const SHARED_DELTAS = 32;
/** A solo game is packed like a duel. */
const LEAST_SEATS = 2;
/** More than a server allows. */
const MOST_ENTRIES = 1_800_000;

const delta = wholeNumber({ min: 0, max: MATCH_LIMIT_FRAMES * 2 });
const deltas = boundedList(delta, 0, MOST_SEATS);
const masks = boundedList(wholeNumber({ min: 0, max: 1022 }), 0, 100);
const deals = boundedList(z.tuple([z.enum(KINDS), wholeNumber({ min: 0, max: 3 })]), 0, 2 * KINDS.length);
const { das, arr, soft } = handling.shape;
const { softFactor, dasCut } = handlingExtras.shape;
const flag = z.boolean();
const handlingEntry = [z.literal("handling"), seatNumber, delta, das, arr, soft] as const;

/** Keys are most of a log, so each is one number. Every other entry is as the engine has it. */
type ListEntry = Exclude<LogEntry, readonly ["press" | "release", ...unknown[]]>;

const LIST_ENTRIES = {
  deal: z.tuple([z.literal("deal"), deals]),
  attack: z.tuple([z.literal("attack"), deltas, boundedList(masks, 0, LEAST_SEATS)]),
  send: z.tuple([z.literal("send"), seatNumber, delta, seatNumber, delta, masks]),
  target: z.tuple([z.literal("target"), seatNumber, delta, z.nullable(seatNumber), z.enum([...STRATEGIES, "player"])]),
  leave: z.tuple([z.literal("leave"), seatNumber, delta]),
  out: z.tuple([z.literal("out"), boundedList(seatNumber, 1, MOST_SEATS), deltas]),
  releaseAll: z.tuple([z.literal("releaseAll"), seatNumber, delta]),
  handling: z.union([z.tuple(handlingEntry), z.tuple([...handlingEntry, softFactor, dasCut, flag, flag, flag, flag])]),
  pause: z.tuple([z.literal("pause"), deltas]),
  end: z.tuple([z.literal("end"), deltas, z.nullable(seatNumber), z.enum(RESULT_REASONS)]),
  rows: z.tuple([z.literal("rows"), seatNumber, delta, masks, z.enum(ROWS_ARRIVALS)]),
  // These are only in the journal, since a practice game has no replay.
  position: z.tuple([z.literal("position"), seatNumber, delta, position]),
  options: z.tuple([z.literal("options"), seatNumber, delta, practiceOptions, wholeNumber({ min: 1, max: 100 })]),
  placed: z.tuple([z.literal("placed"), seatNumber, delta]),
  takeBack: z.tuple([z.literal("takeBack"), seatNumber, delta]),
  undo: z.tuple([z.literal("undo"), seatNumber, delta]),
  redo: z.tuple([z.literal("redo"), seatNumber, delta]),
} satisfies Record<ListEntry[0], z.ZodMiniType<ListEntry>>;
const schemasByType = new Map<unknown, z.ZodMiniType>(Object.entries(LIST_ENTRIES));

function isEntry(entry: unknown): boolean {
  if (typeof entry === "number") return Number.isSafeInteger(entry);
  return Array.isArray(entry) && schemasByType.get(entry[0])?.safeParse(entry).success === true;
}

/** Checked entry by entry, to stop at the first wrong one: a list's schema would gather an issue for each of millions. */
export const packedLog = z.custom<(number | ListEntry)[]>(
  (value) => Array.isArray(value) && value.length <= MOST_ENTRIES && value.every(isEntry),
);
type PackedLog = z.infer<typeof packedLog>;

/** `seats` is how many the match has, those that do not play included. */
export function packLog(log: readonly LogEntry[], seats = LEAST_SEATS): PackedLog {
  const places = Math.max(LEAST_SEATS, seats);
  return log.map((entry) => {
    switch (entry[0]) {
      case "press":
      case "release": {
        const stroke = STROKE_NUMBERS[entry[0]].get(entry[3]) ?? STROKES.length;
        const packed = (entry[2] * places + entry[1]) * STROKE_PLACES + unsigned(stroke);
        return stroke < 0 ? negated(packed) : packed;
      }
      default:
        return entry;
    }
  });
}

export function unpackLog(log: PackedLog, seats = LEAST_SEATS): LogEntry[] {
  const places = Math.max(LEAST_SEATS, seats);
  // The same keys come again and again. Sharing their entries nearly halves an open replay's memory.
  const shared = new Array<LogEntry | undefined>(2 * SHARED_DELTAS * places * STROKE_PLACES).fill(undefined);
  return log.map((entry) => {
    if (typeof entry !== "number") return entry;
    const [type, key] = itemAt(entry < 0 ? LATER_STROKES : STROKES, unsigned(entry) % STROKE_PLACES);
    const rest = Math.floor(unsigned(entry) / STROKE_PLACES);
    const place = 2 * unsigned(entry) + Number(entry < 0);
    const unpacked = shared[place] ?? [type, rest % places, Math.floor(rest / places), key];
    if (place < shared.length) shared[place] = unpacked;
    return unpacked;
  });
}

/** Whether it has only the keys and the handling of the first release. */
export function isVersion1Log(log: PackedLog): boolean {
  return log.every((entry) =>
    typeof entry === "number" ? entry >= 0 : entry[0] !== "handling" || entry.slice(1).every(Number.isInteger),
  );
}

/** By seat: how many of the entries are its own keys, settings and attacks. */
export function entriesBySeat(log: PackedLog, seats: number): number[] {
  const counts = new Array<number>(Math.max(LEAST_SEATS, seats)).fill(0);
  for (const entry of log) {
    const seat = typeof entry === "number" ? Math.floor(unsigned(entry) / STROKE_PLACES) % counts.length : entry[1];
    if (typeof seat === "number") counts[seat] = itemAt(counts, seat) + 1;
  }
  return counts;
}
