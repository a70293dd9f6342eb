// A whole match. Code for the browser imports it as `@wellduel/engine/match`, so that it loads on demand.
export { createDealer, type Dealer, type Draw } from "./dealer.ts";
export { type Figures, figuresOf } from "./figures.ts";
export { deltasOf, type LogEntry, laterPieces } from "./log.ts";
export { Match } from "./match.ts";
export { type Position, positionOf } from "./position.ts";
export { Referee } from "./referee.ts";
export { MatchTimeline, Timeline } from "./timeline.ts";
