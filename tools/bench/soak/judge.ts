import { median } from "../../common/figures.ts";

/** The server's memory, read once a second. */
export interface Sample {
  readonly residentMb: number;
  /** The main thread's heap in use, garbage included. */
  readonly heapMb: number;
}

export const MOST_RESIDENT_SPREAD = 0.03;
export const MOST_HEAP_GROWTH = 0.05;
/** Two minutes each in a full run: long enough to hold several collections, and too short to hide a trend. */
const WINDOWS_IN_A_THIRD = 10;

function split<Item>(items: readonly Item[], parts: number): Item[][] {
  const edge = (part: number) => Math.round((items.length * part) / parts);
  return Array.from({ length: parts }, (_, part) => items.slice(edge(part), edge(part + 1)));
}

/** Of the last third, or the middle one. An emptied room is kept for ten minutes, so memory has reason to grow in the first. */
const windowsOf = (values: readonly number[], third: 1 | 2) => split(split(values, 3)[third] ?? [], WINDOWS_IN_A_THIRD);

const lowest = (values: readonly number[]) => values.reduce((a, b) => Math.min(a, b), values[0] ?? Number.NaN);
const highest = (values: readonly number[]) => values.reduce((a, b) => Math.max(a, b), values[0] ?? Number.NaN);

function rangeOf(values: readonly number[]) {
  const [lowMb, highMb] = [lowest(values), highest(values)];
  return { lowMb, highMb, spread: (highMb - lowMb) / median(values) };
}

/** Each window's median leaves out the rise and fall between two collections. A window with no sample fails. */
export function judgeResident(samples: readonly Sample[]) {
  const sizesMb = samples.map(({ residentMb }) => residentMb);
  const windows = windowsOf(sizesMb, 2);
  const medians = rangeOf(windows.map(median));
  return { passed: medians.spread <= MOST_RESIDENT_SPREAD, medians, raw: rangeOf(windows.flat()) };
}

/** Nothing forces a collection, so a window's lowest sample stands for what is alive. */
export function judgeHeap(samples: readonly Sample[]) {
  const sizesMb = samples.map(({ heapMb }) => heapMb);
  const [middleMb, lastMb] = [median(windowsOf(sizesMb, 1).map(lowest)), median(windowsOf(sizesMb, 2).map(lowest))];
  return { passed: lastMb <= middleMb * (1 + MOST_HEAP_GROWTH), middleMb, lastMb };
}
