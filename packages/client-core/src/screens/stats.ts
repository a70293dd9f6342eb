import { type BoardView, FRAMES_PER_SECOND, isRace, type Rules, rowMicroseconds, worthOf } from "@wellduel/engine";
import { attackRateText, keyRateText, pieceRateText, vsText } from "../i18n/numbers.ts";
import type { Parts } from "./parts.ts";
import type { Skin, Stat } from "./skins.ts";

/** Between locks, a rate changes this often. It divides a second, so the clock changes with it. */
export const RATE_STEP_FRAMES = FRAMES_PER_SECOND / 2;
/** Otherwise a first piece after 6 frames would read as 10 a second. */
const LEAST_RATE_FRAMES = 2 * FRAMES_PER_SECOND;

const IN_VERSUS: readonly Stat[] = ["pps", "apm", "vs", "kpp", "chain"];
const IN_A_RACE: readonly Stat[] = ["lines", "pps", "kpp"];
const IN_A_SOLO_RACE: readonly Stat[] = ["left", "pps", "kpp", "faults"];
const IN_THE_TRAINER: readonly Stat[] = ["pieces", "faults", "kpp"];
/** The chain and its surge come and go, so they are last, where they move no other. */
const ORDER: readonly Stat[] = [
  "left",
  "score",
  "lines",
  "level",
  "attack",
  "speed",
  "pieces",
  "faults",
  ...IN_VERSUS,
  "surge",
];

/** A figure beside a board. */
export interface ShownStat {
  readonly id: Stat | "ahead" | "behind";
  readonly label: string;
  readonly value: string;
}

/** What a board's rates are divided by at this frame of its match. `endFrame` is the board's end, once there is one. */
export function rateFrames(frame: number, endFrame: number | undefined): number {
  return endFrame ?? Math.max(LEAST_RATE_FRAMES, frame - (frame % RATE_STEP_FRAMES));
}

/** What counts towards a race's goal: lines, or in a dig race, rows of garbage. */
export function raceProgress({ goal }: Rules, { lines, garbageCleared = 0 }: BoardView) {
  return goal.garbage === undefined ? { done: lines, of: goal.lines ?? 0 } : { done: garbageCleared, of: goal.garbage };
}

function suitedStats(rules: Rules, skin: Skin): readonly Stat[] {
  if (rules.sendsGarbage) return IN_VERSUS;
  if (isRace(rules.goal)) return rules.seats === 1 ? IN_A_SOLO_RACE : IN_A_RACE;
  return rules.practice?.trainer ? IN_THE_TRAINER : skin.stats;
}

/** Undefined for one that has nothing to show, or that the server does not count. */
function statValue({ text }: Parts, rules: Rules, view: BoardView, frames: number, stat: Stat) {
  const { pieces, attack, lines, keys, garbageCleared, chain } = view;
  switch (stat) {
    case "pps":
      return pieceRateText(pieces, frames);
    case "apm":
      return attackRateText(attack, frames);
    case "vs":
      return garbageCleared === undefined ? undefined : vsText(attack, garbageCleared, frames);
    case "kpp":
      return keys === undefined ? undefined : keyRateText(keys, pieces);
    case "chain":
      return chain ? `×${chain}` : undefined;
    case "surge": {
      const single = { lines: 1, spin: "none", emptied: false, frame: frames } as const;
      return worthOf(rules, { combo: 0, backToBack: false, chain }, single).surge || undefined;
    }
    case "speed":
      return text.match.ms(Math.round(rowMicroseconds(rules, Math.max(1, view.level)) / 1000));
    case "lines":
      return rules.goal.lines === null ? lines : `${lines}/${rules.goal.lines}`;
    case "left": {
      const { done, of } = raceProgress(rules, view);
      return Math.max(0, of - done);
    }
    default:
      return view[stat];
  }
}

/** Those that the player has switched on, and of the automatic ones, those that suit the game. */
export function statsOf(parts: Parts, rules: Rules, skin: Skin, view: BoardView, frames: number): ShownStat[] {
  const suited = suitedStats(rules, skin);
  const switches: Partial<Record<Stat, string>> = parts.preferences.figures;
  // Players write PPS, APM, VS and KPP in every language.
  const labels: Partial<Record<Stat, string>> = parts.text.match;
  return ORDER.flatMap((id) => {
    const switched = id === "surge" ? "chain" : id;
    const isOff = switches[id === "left" ? "lines" : switched] === "off";
    const isShown = switches[switched] === "on" || (!isOff && suited.includes(switched));
    const value = isShown ? statValue(parts, rules, view, frames, id) : undefined;
    return value === undefined ? [] : { id, label: labels[id] ?? id.toUpperCase(), value: String(value) };
  });
}
