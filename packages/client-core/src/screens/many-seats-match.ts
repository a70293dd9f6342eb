import { largeSeats, liveField } from "./live-field.ts";
import { standingsDialog } from "./standings.ts";

/** What a match's screen has only with many seats. The browser loads it on demand. */
export const manySeatsMatch = { largeSeats, liveField, standingsDialog };
export type ManySeatsMatch = typeof manySeatsMatch;
