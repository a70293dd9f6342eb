import {
  END_REASONS,
  HANDLING_RANGES,
  HELD_KEYS,
  INITIAL_KEYS,
  KINDS,
  MOST_SEATS,
  SPINS,
  STRATEGIES,
} from "@wellduel/engine";
import * as z from "zod/mini";
import { BOT_LEVELS } from "./limits.ts";
import { decimal, wholeNumber } from "./numbers.ts";

export const count = wholeNumber({ min: 0, max: Number.MAX_SAFE_INTEGER });
export const seatNumber = wholeNumber({ min: 0, max: MOST_SEATS - 1 });

export const place = wholeNumber({ min: 1, max: MOST_SEATS });

export const botLevel = wholeNumber(BOT_LEVELS);

const { das, arr, soft, softFactor, dasCut } = HANDLING_RANGES;
const factorError = `0, or a whole number from ${softFactor.min} to ${softFactor.max}`;

export const handlingExtras = z.object({
  softFactor: z.union([z.literal(0), wholeNumber(softFactor)], { error: factorError }),
  dasCut: decimal(dasCut, 1),
  keepCharge: z.boolean(),
  initialTurn: z.boolean(),
  initialHold: z.boolean(),
  guard: z.boolean(),
});

export const handling = z.object({
  das: decimal(das, 1),
  arr: decimal(arr, 1),
  soft: decimal(soft, 1),
  ...z.partial(handlingExtras).shape,
});

const list = <Item extends z.ZodMiniType>(item: Item) => z.readonly(z.array(item));
export const kind = z.enum(KINDS);
const facing = wholeNumber({ min: 0, max: 3 });
export const cells = list(z.readonly(z.tuple([z.int(), z.int()])));
const rows = list(z.string().check(z.regex(/^[.GIOTSZJL]{10}$/)));
const deadline = z.nullable(count);

/** What a player with local echo needs to predict their own board. `frame` is the last confirmed frame. */
const echoState = z.object({
  seq: count,
  frame: count,
  dueFrames: list(count),
  motion: z.object({
    piece: z.nullable(z.object({ kind, facing, x: z.int(), y: z.int() })),
    handling,
    held: list(z.enum(HELD_KEYS)),
    fallTick: deadline,
    lockFrame: deadline,
    repeatFrame: deadline,
    softFrame: deadline,
    // A server of the first release sends none of these five.
    repeatLead: z._default(count, 0),
    softLead: z._default(count, 0),
    keptTicks: z._default(count, 0),
    initialKeys: z._default(list(z.enum(INITIAL_KEYS)), []),
    presses: z._default(count, 0),
    guardFrame: z.int(),
    resetsLeft: count,
    lowestY: z.int(),
    spin: z.enum(SPINS),
    combo: count,
    backToBack: z.boolean(),
    attackRemainder: count,
  }),
});
export type EchoState = z.infer<typeof echoState>;

/** Only in a room of many seats. */
const standing = z.object({
  target: z.nullable(seatNumber),
  strategy: z.enum(STRATEGIES),
  isTargetChosen: z.boolean(),
  place: z.nullable(place),
  knockouts: count,
  knockedOutBy: z.nullable(seatNumber),
});

export const wholeBoard = z.object({
  seat: seatNumber,
  rows,
  piece: z.nullable(z.object({ kind, cells })),
  next: z.string().check(z.regex(/^[IOTSZJL]*$/)),
  nextFacings: list(facing),
  hold: z.nullable(kind),
  holdUsed: z.boolean(),
  incoming: rows,
  pieces: count,
  lines: count,
  score: count,
  level: count,
  attack: count,
  keys: z.optional(count),
  garbageCleared: z.optional(count),
  chain: z.optional(count),
  faults: z.optional(count),
  lastLock: z.nullable(
    z.object({
      kind,
      cells,
      cleared: list(count),
      spin: z.enum(SPINS),
      backToBack: z.boolean(),
      combo: count,
      allClear: z.boolean(),
      attack: count,
      surge: z.optional(count),
      clutch: z.optional(z.boolean()),
    }),
  ),
  end: z.nullable(z.object({ frame: count, reason: z.enum(END_REASONS) })),
  ...z.partial(standing).shape,
});
export type WholeBoard = z.infer<typeof wholeBoard>;

/** What everyone is told of every board in a match of many seats. `waiting` counts its rows of waiting garbage. */
export const smallBoard = z.object({
  ...z.pick(wholeBoard, { seat: true, rows: true, pieces: true, lines: true, end: true }).shape,
  ...z.omit(standing, { strategy: true, isTargetChosen: true }).shape,
  waiting: count,
});
export type SmallBoard = z.infer<typeof smallBoard>;

export function smallBoardOf(board: WholeBoard): SmallBoard {
  const { seat, rows, pieces, lines, end, target = null, place = null, knockouts = 0, knockedOutBy = null } = board;
  return { seat, rows, pieces, lines, end, target, place, knockouts, knockedOutBy, waiting: board.incoming.length };
}

export const boardChange = z.extend(z.partial(wholeBoard), {
  seat: seatNumber,
  echo: z.optional(echoState),
  waiting: z.optional(count),
});
export type BoardChange = z.infer<typeof boardChange>;
