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
import { seatNumber, wholeNumber } from "../board.ts";
import { boundedList } from "./bounded-list.ts";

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
const strokesOf = (wanted: string) =>
  new Map(STROKES.flatMap(([type, key], stroke) => (type === wanted ? [[key, stroke]] : [])));
const STROKE_NUMBERS = { press: strokesOf("press"), release: strokesOf("release") };
const SHARED_DELTAS = 32;
/** A solo game is packed like a duel. */
const LEAST_SEATS = 2;
/** More than a server allows. */
const MOST_ENTRIES = 1_800_000;

const delta = wholeNumber({ min: 0, max: MATCH_LIMIT_FRAMES * 2 });
const deltas = boundedList(delta, 0, MOST_SEATS);
const masks = boundedList(wholeNumber({ min: 0, max: 1022 }), 0, 100);
const deals = boundedList(z.tuple([z.enum(KINDS), wholeNumber({ min: 0, max: 3 })]), 0, KINDS.length);
const { das, arr, soft } = HANDLING_RANGES;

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
  handling: z.tuple([z.literal("handling"), seatNumber, delta, wholeNumber(das), wholeNumber(arr), wholeNumber(soft)]),
  pause: z.tuple([z.literal("pause"), deltas]),
  end: z.tuple([z.literal("end"), deltas, z.nullable(seatNumber), z.enum(RESULT_REASONS)]),
} satisfies Record<ListEntry[0], z.ZodMiniType<ListEntry>>;
const schemasByType = new Map<unknown, z.ZodMiniType>(Object.entries(LIST_ENTRIES));

function isEntry(entry: unknown): boolean {
  if (typeof entry === "number") return Number.isSafeInteger(entry) && entry >= 0;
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
        const stroke = STROKE_NUMBERS[entry[0]].get(entry[3]) ?? -1;
        return (entry[2] * places + entry[1]) * STROKE_PLACES + stroke;
      }
      default:
        return entry;
    }
  });
}

export function unpackLog(log: PackedLog, seats = LEAST_SEATS): LogEntry[] {
  const places = Math.max(LEAST_SEATS, seats);
  // The same keys come again and again. Sharing their entries nearly halves an open replay's memory.
  const shared = new Array<LogEntry | undefined>(SHARED_DELTAS * places * STROKE_PLACES).fill(undefined);
  return log.map((entry) => {
    if (typeof entry !== "number") return entry;
    const [type, key] = itemAt(STROKES, entry % STROKE_PLACES);
    const rest = Math.floor(entry / STROKE_PLACES);
    const unpacked = shared[entry] ?? [type, rest % places, Math.floor(rest / places), key];
    if (entry < shared.length) shared[entry] = unpacked;
    return unpacked;
  });
}

/** By seat: how many of the entries are its own keys, settings and attacks. */
export function entriesBySeat(log: PackedLog, seats: number): number[] {
  const counts = new Array<number>(Math.max(LEAST_SEATS, seats)).fill(0);
  for (const entry of log) {
    const seat = typeof entry === "number" ? Math.floor(entry / STROKE_PLACES) % counts.length : entry[1];
    if (typeof seat === "number") counts[seat] = itemAt(counts, seat) + 1;
  }
  return counts;
}
