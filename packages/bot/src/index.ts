import { BoardController } from "./board-controller.ts";

export { BoardController } from "./board-controller.ts";
export { Bot, hasOpponent } from "./bot.ts";
export { botLevel, type Level, searchFor } from "./levels.ts";
export { ThinkerPool } from "./pool/pool.ts";
export type { Thinker } from "./position.ts";
export { search } from "./search/beam.ts";
export { ATTACKING, CHAINING, type Weights } from "./search/weights.ts";
export { Program } from "./tbp/program.ts";
export { tbpObstacle } from "./tbp/rules.ts";
export { TbpThinker } from "./tbp/tbp-thinker.ts";

/** @deprecated Use `BoardController`. */
export const Pilot = BoardController;
