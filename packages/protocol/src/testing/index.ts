export * from "./random-rules.ts";
export * from "./virtual-clock.ts";
