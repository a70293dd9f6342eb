import {
  DEALS,
  GARBAGE_ROWS,
  HORIZON_FRAMES,
  KEYS,
  KINDS,
  MATCH_LIMIT_FRAMES,
  MODES,
  MOST_SEATS,
  type Mode,
  RULE_SET_NAMES,
  type RuleSetName,
  type Rules,
} from "@wellduel/engine";
import * as z from "zod/mini";
import { count, seatNumber } from "../board.ts";
import { RELEASED_RULE_SETS } from "../features.ts";
import { wholeNumber } from "../numbers.ts";
import { rulesOfRoom } from "../settings.ts";
import { checkSettings } from "../settings-check.ts";
import { boundedList } from "./bounded-list.ts";

/** Version 1 names a preset, so those presets can never change. */
export const presetRules = z.object({
  name: z.enum(RELEASED_RULE_SETS),
  mode: z.enum(["marathon", "sprint", "score"]),
  level: count,
  preview: count,
  hold: z.boolean(),
  garbagePercent: z.tuple([count, count]),
});
type PresetRules = z.infer<typeof presetRules>;

/** `name`, `custom` and `mode` are only for display. */
type FullRules = Rules & { readonly name: RuleSetName; readonly custom?: boolean | undefined; readonly mode: Mode };

const within = (min: number, max: number) => wholeNumber({ min, max });

/** A piece with no cells would slide for ever. */
const facing = boundedList(z.tuple([within(0, 3), within(0, 3)]), 1, 4);
const kicksOfATurn = boundedList(z.tuple([within(-4, 4), within(-4, 4)]), 0, 16);
const shape = z.object({
  facings: boundedList(facing, 0, 4),
  kicks: boundedList(boundedList(kicksOfATurn, 3, 3), 4, 4),
});

function clearTable(worth: ReturnType<typeof within>) {
  const byLines = boundedList(worth, 0, 5);
  return { clears: z.object({ none: byLines, mini: byLines, full: byLines }), allClear: z.nullable(worth) };
}

const points = within(0, 1_000_000);
const rows = within(0, 100);
const frames = within(0, 3600);
const rise = z.optional(
  z.object({ fromFrame: within(0, MATCH_LIMIT_FRAMES), millionthsPerSecond: within(0, 1_000_000) }),
);

/** Version 2 holds every rule. Each has a bound, within which the engine does little work for a step of a log. */
export const fullRules: z.ZodMiniType<FullRules> = z.object({
  name: z.enum(RULE_SET_NAMES),
  custom: z.optional(z.boolean()),
  mode: z.enum(MODES),
  seats: within(1, MOST_SEATS),
  sides: boundedList(z.nullable(seatNumber), 1, MOST_SEATS),
  garbagePercent: boundedList(within(0, 1000), 0, MOST_SEATS),
  goal: z.object({
    lines: z.nullable(within(1, 100_000)),
    garbage: z.optional(within(1, 1000)),
    frames: within(1, MATCH_LIMIT_FRAMES),
  }),
  startLevel: within(1, 100),
  progression: z.nullable(z.object({ by: z.enum(["frame", "lines", "score"]), first: count, every: within(1, 1e9) })),
  sendsGarbage: z.boolean(),
  mostWaitingRows: z.nullable(within(0, 1000)),
  deal: z.enum(DEALS),
  preview: within(0, KINDS.length),
  keys: boundedList(z.enum(KEYS), 0, KEYS.length),
  ghost: z.boolean(),
  fallsAtSpawn: z.boolean(),
  rowMicroseconds: boundedList(within(1, 60_000_000), 1, 100),
  gravityRise: rise,
  lockDelay: z.nullable(z.object({ frames, resets: within(0, 100), guardFrames: frames })),
  spins: z.nullable(z.enum(KINDS)),
  allSpins: z.optional(z.boolean()),
  score: z.object({
    ...clearTable(points),
    timesLevel: z.boolean(),
    backToBackPercent: within(0, 1000),
    comboStep: points,
    softRow: points,
    hardRow: points,
  }),
  attack: z.object({
    ...clearTable(rows),
    allClearAdds: z.optional(z.boolean()),
    backToBack: rows,
    surgeFrom: z.optional(within(1, 100)),
    combo: boundedList(rows, 1, 100),
    comboMultiplier: z.optional(
      z.object({ percent: within(0, 1000), leastThousandths: boundedList(within(0, 100_000), 1, 100) }),
    ),
    garbageClear: z.optional(rows),
    rise,
    cancels: z.boolean(),
  }),
  garbage: z.object({
    rows: z.enum([...GARBAGE_ROWS, "shifting"]),
    messPercent: z.optional(within(0, 100)),
    delayFrames: z.optional(within(HORIZON_FRAMES, 3600)),
    mostWaiting: z.optional(within(0, 1000)),
    rises: z.enum(["onLock", "whenDue"]),
    // With 0, a row that is due would never rise, and its frame would never pass.
    mostAtOnce: z.nullable(within(1, 100)),
  }),
  topOut: z.object({ tallestStack: within(1, 100), lockAboveVisible: z.boolean(), clutch: z.optional(z.boolean()) }),
  shapes: z.object({ I: shape, O: shape, T: shape, S: shape, Z: shape, J: shape, L: shape }),
});

export type ReplayRules = PresetRules | FullRules;

/** The earliest that can express the match. Version 3 adds the dig race. */
export const versionFor = (rules: ReplayRules) => ("shapes" in rules ? (rules.goal.garbage === undefined ? 2 : 3) : 1);

/** An object counts as its values, in the order of their names. One that is undefined is absent, as in JSON. */
function valuesOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(valuesOf);
  if (typeof value !== "object" || value === null) return value;
  return Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, each]) => valuesOf(each));
}

/** What a file's checksum covers of its rules. */
export function checkedRules(rules: ReplayRules): unknown {
  if ("shapes" in rules) return valuesOf(rules);
  return [rules.name, rules.mode, rules.level, rules.preview, rules.hold, rules.garbagePercent];
}

/** Throws if the rules are not those of a match of these players. */
export function engineRules(
  rules: ReplayRules,
  players: readonly { readonly seat?: number | undefined; readonly team?: number | undefined }[],
): Rules {
  if ("shapes" in rules) {
    const playing = rules.sides.flatMap((side, seat) => (side === null ? [] : `${seat} ${side}`));
    const listed = players.map(({ seat, team }) => `${seat} ${team ?? seat}`);
    if (rules.sides.length !== rules.seats || playing.join() !== listed.join())
      throw new RangeError("The players are not those of the rules");
    return rules;
  }
  const { name, ...options } = rules;
  const settings = { ...options, public: false, firstTo: 0 };
  checkSettings(name, players.length, settings);
  return rulesOfRoom(name, players.length, settings);
}
