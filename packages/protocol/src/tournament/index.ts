// An entry of its own, so that a browser loads it only with the tournaments. The schemas are in the main entry.
export * from "./byes.ts";
export * from "./changes.ts";
export * from "./defaults.ts";
