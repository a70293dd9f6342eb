/** V8's old heap at one moment. */
export interface OldHeap {
  readonly sizeBytes: number;
  readonly usedBytes: number;
}

/** The functions here take readings in order, from this long ago until now. */
export const RECENT_MS = 10_000;
const MB = 1024 * 1024;
const GROWTH = { leastPercent: 20, mostBytes: 24 * MB };
const MOST_UNUSED = { share: 0.15, bytes: 12 * MB };

/**
 * How far it may grow after a full collection before the next: by as much as it took in lately. A collection slows a
 * busy server for about a fifth of a second, so a small heap that fills fast must not have one every few seconds.
 */
export function growthPercent(recent: readonly OldHeap[]): number {
  const used = recent.map(({ usedBytes }) => usedBytes);
  const addedBytes = used.reduce((sum, bytes, index) => sum + Math.max(0, bytes - (used[index - 1] ?? bytes)), 0);
  const percent = (100 * Math.min(addedBytes, GROWTH.mostBytes)) / Math.max(MB, Math.min(...used));
  return Math.max(Math.round(percent), GROWTH.leastPercent);
}

/** Much of it has stayed unused. Every collection frees space, but usually that is soon filled again. */
export function isFragmented(recent: readonly OldHeap[]): boolean {
  return recent.every(
    ({ sizeBytes, usedBytes }) => sizeBytes - usedBytes > Math.max(sizeBytes * MOST_UNUSED.share, MOST_UNUSED.bytes),
  );
}
