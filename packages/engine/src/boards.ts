// The rules and one board: all that a client needs to predict and to draw. The browser's first page has only this.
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
export { queueGarbage } from "./board/garbage.ts";
export { levelOf, rowMicroseconds, rowTicks, TICKS_PER_FRAME } from "./board/gravity.ts";
export * from "./board/handling.ts";
export { applyKey, dealTo, isInitialKey, isMeantFor, setHandling } from "./board/keys.ts";
export { type Streak, surgeOf, worthOf } from "./board/scoring.ts";
export { FULL_MASK, garbageRow, maskOf, place, stackOf } from "./board/stack.ts";
export { type Chart, CLEAR_KINDS, type ClearKind, MOST_CHART_POINTS } from "./board/tally.ts";
export {
  type BoardView,
  BoardViews,
  ghostOf,
  previewOf,
  restoreBoard,
  viewOf,
} from "./board/view.ts";
export { hashBoards, hashMatch, hashText } from "./match/hash.ts";
export { RESULT_REASONS, type Result, type ResultReason } from "./match/result.ts";
export { piecesWithCells, sortedCells } from "./piece/locate.ts";
export * from "./piece/movement.ts";
export { spinOf } from "./piece/spin.ts";
export { type CustomRules, customRuleSet, KICK_SYSTEMS, presetValues, SPIN_RULES } from "./rules/custom.ts";
export { DEALS, GARBAGE_ROWS, MODES, type Mode, type RuleSet, risen, SPINS, type Spin } from "./rules/rule-set.ts";
export {
  GOAL_CHOICES,
  GOALS,
  goalOf,
  isRace,
  type PracticeOptions,
  RULE_SET_NAMES,
  RULE_SETS,
  type RuleSetName,
  type Rules,
  rulesFor,
} from "./rules/rules.ts";
export * from "./units.ts";
