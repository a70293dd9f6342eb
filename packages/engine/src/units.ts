export const WIDTH = 10;
export const VISIBLE_ROWS = 20;
export const FRAMES_PER_SECOND = 60;

/** No client shows a frame this far past its last state, so garbage due this late is never a surprise. */
export const HORIZON_FRAMES = 45;

/** A match that lasts this long is a draw. */
export const MATCH_LIMIT_FRAMES = 2 * 60 * 60 * FRAMES_PER_SECOND;

export const MOST_SEATS = 100;

/** With these, the largest position fits in a message, beside a room's settings. */
export const POSITION_LIMITS = { rows: 40, queue: 250, incoming: 100 } as const;

/** More than solo and the duel, which are all that the first release's messages and replays can express. */
export const hasManySeats = (seats: number) => seats > 2;

/** x from the left wall, y from the floor. */
export type Cell = readonly [x: number, y: number];

export const KINDS = ["I", "O", "T", "S", "Z", "J", "L"] as const;
export type Kind = (typeof KINDS)[number];

export const KEYS = [
  "left",
  "right",
  "soft",
  "hard",
  "cw",
  "ccw",
  "flip",
  "hold",
  "wallLeft",
  "wallRight",
  "floor",
] as const;
export type Key = (typeof KEYS)[number];

/** The keys that stay down until released. The others act once, on the press. */
export const HELD_KEYS = ["left", "right", "soft"] as const;
export type HeldKey = (typeof HELD_KEYS)[number];

export function isHeldKey(key: string): key is HeldKey {
  return key === "left" || key === "right" || key === "soft";
}

/** With initial turn or initial hold, these stay down too. */
export const INITIAL_KEYS = ["cw", "ccw", "flip", "hold"] as const;
export type InitialKey = (typeof INITIAL_KEYS)[number];

/** The press of a direction that was held through a countdown, so that its delay is over. */
export const CHARGED_KEYS = { left: "chargedLeft", right: "chargedRight" } as const;

/** What a client may send. A key's place here is sent in compact messages. */
export const INPUTS = [...KEYS, CHARGED_KEYS.left, CHARGED_KEYS.right] as const;
export type Input = (typeof INPUTS)[number];

/** Indexes a list that must have the item. A missing one is a bug, so it throws. */
export function itemAt<T>(list: readonly T[], index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}
