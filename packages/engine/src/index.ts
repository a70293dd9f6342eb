export {
  type Board,
  createBoard,
  END_REASONS,
  isStarved,
  type Lock,
  STRATEGIES,
  type Standing,
  type Strategy,
} from "./board/board.ts";
export { advanceTo } from "./board/deadlines.ts";
export { levelOf, rowMicroseconds } from "./board/gravity.ts";
export * from "./board/handling.ts";
export { applyKey, dealTo, isInitialKey, isMeantFor, setHandling } from "./board/keys.ts";
export { type Streak, surgeOf, worthOf } from "./board/scoring.ts";
export { FULL_MASK, maskOf, place, stackOf } from "./board/stack.ts";
export { type Chart, CLEAR_KINDS, type ClearKind, MOST_CHART_POINTS } from "./board/tally.ts";
export {
  type BoardView,
  BoardViews,
  ghostOf,
  previewOf,
  restoreBoard,
  viewOf,
} from "./board/view.ts";
export { createDealer, type Dealer, type Draw } from "./match/dealer.ts";
export { type Figures, figuresOf } from "./match/figures.ts";
export { hashBoards, hashMatch, hashText } from "./match/hash.ts";
export { deltasOf, type LogEntry } from "./match/log.ts";
export { Match } from "./match/match.ts";
export { Referee } from "./match/referee.ts";
export { RESULT_REASONS, type Result, type ResultReason } from "./match/result.ts";
export { MatchTimeline, Timeline } from "./match/timeline.ts";
export { piecesWithCells, sortedCells } from "./piece/locate.ts";
export * from "./piece/movement.ts";
export { spinOf } from "./piece/spin.ts";
export { type CustomRules, customRuleSet, KICK_SYSTEMS, presetValues, SPIN_RULES } from "./rules/custom.ts";
export { DEALS, GARBAGE_ROWS, MODES, type Mode, type RuleSet, SPINS, type Spin } from "./rules/rule-set.ts";
export { GOALS, RULE_SET_NAMES, RULE_SETS, type RuleSetName, type Rules, rulesFor } from "./rules/rules.ts";
export * from "./units.ts";
