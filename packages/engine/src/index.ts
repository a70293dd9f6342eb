export * from "./boards.ts";
export * from "./match/index.ts";
