// A whole match. Code for the browser imports it as `@wellduel/engine/match`, so that it loads on demand.
export { createDealer, type Dealer, type Draw } from "./dealer.ts";
export { type Figures, figuresOf } from "./figures.ts";
export { deltasOf, isPracticeEntry, type LogEntry, laterPieces, ROWS_ARRIVALS } from "./log.ts";
export { Match } from "./match.ts";
export { boardAt, type Position, type PositionProblem, positionOf, problemWith } from "./position.ts";
export { MOST_UNDOS } from "./practice.ts";
export { Referee } from "./referee.ts";
export { EMPTY_POSITION, type PracticeRequest } from "./solo.ts";
export { MatchTimeline, Timeline } from "./timeline.ts";
