// An entry of its own, so that a browser loads it only to play a replay.
export * from "./file.ts";
export { MOST_ROWS } from "./log-check.ts";
export * from "./packed-log.ts";
export * from "./read.ts";
export * from "./stream.ts";
