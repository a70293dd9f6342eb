import { FRAMES_PER_SECOND } from "@wellduel/engine";
import type { RatingChange } from "@wellduel/protocol";

/** Like `1:05`. */
export function clockText(frames: number): string {
  const seconds = Math.floor(frames / FRAMES_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Like `1:05.25`. */
export function stopwatchText(frames: number): string {
  const hundredths = Math.floor(((frames % FRAMES_PER_SECOND) * 100) / FRAMES_PER_SECOND);
  return `${clockText(frames)}.${String(hundredths).padStart(2, "0")}`;
}

/** How many there were in each span of so many seconds. */
function rate(count: number, frames: number, seconds: number): number {
  return frames === 0 ? 0 : (count * seconds * FRAMES_PER_SECOND) / frames;
}

export const pieceRateText = (pieces: number, frames: number) => rate(pieces, frames, 1).toFixed(2);
export const attackRateText = (attack: number, frames: number) => rate(attack, frames, 60).toFixed(1);
export const keyRateText = (keys: number, pieces: number) => (pieces && keys / pieces).toFixed(2);

/** The VS score: rows of attack and of garbage cleared, in 100 seconds. */
export const vsText = (attack: number, garbageCleared: number, frames: number) =>
  rate(attack + garbageCleared, frames, 100).toFixed(1);

/** Like `2026-12-25`, in the device's time zone. */
export function dateText(ms: number): string {
  const date = new Date(ms);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** Like `1662 +162`. */
export function ratingText({ before, after }: RatingChange): string {
  const change = Math.round(after) - Math.round(before);
  return `${Math.round(after)} ${change < 0 ? "" : "+"}${change}`;
}
