import { FULL_MASK, type Rules, type Streak, surgeOf, type Terrain, WIDTH } from "@wellduel/engine";
import type { Weights } from "./weights.ts";

const HALF_ROWS = 10;
const NEAR_TOP_ROWS = 15;
/** Cells piled deeper than this on a hole, and a well deeper than this, make no further difference. */
const DEEPEST_COVER = 6;
const DEEPEST_WELL = 6;

const BIT_COUNTS = Uint8Array.from(
  { length: 1 << (WIDTH + 1) },
  (_, bits) => bits.toString(2).replaceAll("0", "").length,
);
const bitCount = (bits: number) => BIT_COUNTS[bits] ?? 0;

/** The search evaluates thousands of boards for each move, so they share this rather than each allocating one. */
const heights = new Int8Array(WIDTH);
const heightAt = (x: number) => heights[x] ?? 0;

function measureHeights(terrain: Terrain): void {
  for (let x = 0; x < WIDTH; x++) heights[x] = 0;
  let found = 0;
  for (let y = terrain.length - 1; y >= 0 && found !== FULL_MASK; y--) {
    for (let fresh = (terrain[y] ?? 0) & ~found; fresh !== 0; fresh &= fresh - 1)
      heights[31 - Math.clz32(fresh & -fresh)] = y + 1;
    found |= terrain[y] ?? 0;
  }
}

interface Slot {
  readonly lines: number;
  /** The board once a T has been spun in. */
  readonly after: Terrain;
}

/** The best place where a T pointing down would sit under one overhang, with its other side open to the sky. */
function bestSlot(terrain: Terrain): Slot | null {
  let best: Slot | null = null;
  for (let x = 1; x < WIDTH - 1; x++) {
    const y = heightAt(x);
    if (y + 2 >= terrain.length || Math.min(heightAt(x - 1), heightAt(x + 1)) !== y + 1) continue;
    const stem = terrain[y] ?? 0;
    const bar = terrain[y + 1] ?? 0;
    const roof = terrain[y + 2] ?? 0;
    const sides = 0b101 << (x - 1);
    if ((stem & sides) !== sides || (bar & sides) !== 0 || (roof & sides) === 0) continue;
    const after: number[] = [];
    for (let at = 0; at < terrain.length; at++) {
      const row = at === y ? stem | (1 << x) : at === y + 1 ? bar | sides | (1 << x) : (terrain[at] ?? 0);
      if (row !== FULL_MASK) after.push(row);
    }
    const lines = terrain.length - after.length;
    if (lines > (best?.lines ?? -1)) best = { lines, after };
  }
  return best;
}

/** The lines that a T-spin into the board's best slot would clear. */
export function slotLines(terrain: Terrain): number {
  measureHeights(terrain);
  return bestSlot(terrain)?.lines ?? 0;
}

/** A row whose one gap is two or three cells wide and partly covered. A piece that fills it has most likely spun in. */
function isSpinRow(row: number, covered: number): boolean {
  const gap = ~row & FULL_MASK;
  const first = gap & -gap;
  return covered !== gap && (gap === 0b11 * first || gap === 0b111 * first);
}

/** An overhang is a covered cell that a piece could still slide into from the side. Any other is a cavity. */
function holesValue(weights: Weights, terrain: Terrain): number {
  let value = 0;
  let above = 0;
  for (let y = terrain.length - 1; y >= 0; y--) {
    const row = terrain[y] ?? 0;
    const covered = above & ~row;
    above |= row;
    value += weights.rowTransition * (bitCount(((row << 1) | 1) ^ (row | (1 << WIDTH))) - 2);
    if (covered === 0) continue;
    const open = ~above & FULL_MASK;
    const overhangs = covered & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2)));
    value += weights.overhang * bitCount(overhangs) + weights.cavity * bitCount(covered & ~overhangs);
    if (isSpinRow(row, covered)) value += weights.spinRow;
    for (let rest = covered; rest !== 0; rest &= rest - 1) {
      value += weights.covering * Math.min(DEEPEST_COVER, heightAt(31 - Math.clz32(rest & -rest)) - y - 1);
    }
  }
  return value;
}

/** The lowest column is the well. It is worth its depth, if that is wanted, and then does not count as a bump. */
function surfaceValue(weights: Weights, terrain: Terrain): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (heightAt(x) <= heightAt(well)) well = x;
  let depth = 0;
  for (let y = heightAt(well); y < terrain.length && ((terrain[y] ?? 0) | (1 << well)) === FULL_MASK; y++) depth++;
  let value = weights.wellDepth * Math.min(depth, DEEPEST_WELL);
  if (depth > 0 && (well === 0 || well === WIDTH - 1)) value += weights.wellAtSide;
  let last = -1;
  for (let x = 0; x < WIDTH; x++) {
    if (x === well && weights.wellDepth > 0) continue;
    const bump = last < 0 ? 0 : Math.abs(heightAt(x) - last);
    value += weights.bumpiness * bump + weights.bumpinessSquared * bump * bump;
    last = heightAt(x);
  }
  return value;
}

/** How good a board is to go on from, with so many rows waiting to rise under it. */
export function evaluate(rules: Rules, weights: Weights, terrain: Terrain, waitingRows: number): number {
  const height = terrain.length + waitingRows;
  // A rule set that ends at a lower stack is in danger sooner.
  const nearTop = Math.min(NEAR_TOP_ROWS, rules.topOut.tallestStack - 6);
  let value =
    weights.heightPastHalf * Math.max(0, height - HALF_ROWS) + weights.heightNearTop * Math.max(0, height - nearTop);
  measureHeights(terrain);
  const slot = rules.spins && weights.slotDouble > 0 ? bestSlot(terrain) : null;
  if (slot) value += slot.lines === 2 ? weights.slotDouble : slot.lines === 1 ? weights.slotSingle : weights.slotEmpty;
  // A slot's overhang is no flaw, so the rest is judged as it will be once the T is in.
  const judged = slot && slot.lines > 0 ? slot.after : terrain;
  if (judged !== terrain) measureHeights(judged);
  return value + weights.height * judged.length + holesValue(weights, judged) + surfaceValue(weights, judged);
}

/** What a combo and a chain promise, beyond what they have sent. */
export function streakValue({ attack }: Rules, weights: Weights, { combo, backToBack, chain = 0 }: Streak): number {
  const value = weights.combo * combo + (backToBack ? weights.backToBack : 0);
  if (attack.surgeFrom === undefined) return value;
  const surge = Math.min(surgeOf(attack, chain), weights.mostSurgeRows);
  return value + (surge > 0 ? weights.surgeRow * surge : weights.chainLink * Math.max(0, chain - 1));
}
