/** `growthPercent` takes readings from this long ago until now. */
export const RECENT_MS = 10_000;
const MB = 1024 * 1024;
/** What even a small old heap may keep beyond its need. */
const SPARE_BYTES = 20 * MB;
const LEAST_GROWTH_PERCENT = 20;
const MOST_UNUSED_SHARE = 0.15;

/**
 * How far V8's old heap may grow after a full collection before the next: by as much as it took in lately. A collection
 * slows a busy server for about a fifth of a second, so a small heap that fills fast must not have one every few seconds.
 */
export function growthPercent(recentUsedBytes: readonly number[]): number {
  const rises = recentUsedBytes.map((bytes, index) => Math.max(0, bytes - (recentUsedBytes[index - 1] ?? bytes)));
  const addedBytes = rises.reduce((sum, bytes) => sum + bytes, 0);
  const liveBytes = Math.max(MB, Math.min(...recentUsedBytes));
  return Math.max(Math.round((100 * Math.min(addedBytes, SPARE_BYTES)) / liveBytes), LEAST_GROWTH_PERCENT);
}

/** Whether a collection that began now should also compact the old heap. */
export const isFragmented = (sizeBytes: number, usedBytes: number): boolean =>
  sizeBytes - usedBytes > Math.max(sizeBytes * MOST_UNUSED_SHARE, SPARE_BYTES);
