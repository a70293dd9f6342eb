import { BoardController } from "./board-controller.ts";

export { ATTACKING, CHAINING, search, type Weights } from "@wellduel/analysis";
export { BoardController } from "./board-controller.ts";
export { Bot, hasOpponent } from "./bot.ts";
export { botLevel, type Level, searchFor } from "./levels.ts";
export { ThinkerPool } from "./pool/pool.ts";
export { Program } from "./tbp/program.ts";
export { tbpObstacle } from "./tbp/rules.ts";
export { TbpThinker } from "./tbp/tbp-thinker.ts";
export type { Thinker } from "./thinker.ts";

/** @deprecated Use `BoardController`. */
export const Pilot = BoardController;
