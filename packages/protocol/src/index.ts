export * from "./admin.ts";
export * from "./api.ts";
export {
  type BoardChange,
  botLevel,
  type EchoState,
  handling,
  handlingExtras,
  type SmallBoard,
  smallBoard,
  smallBoardOf,
  type WholeBoard,
  wholeBoard,
} from "./board.ts";
export * from "./bytes.ts";
export * from "./client-messages.ts";
export * from "./codec.ts";
export * from "./codes.ts";
export { packKeys } from "./compact/keys.ts";
export { StateMemory } from "./compact/memory.ts";
export { packOverview } from "./compact/overview.ts";
export { packFullState, packState, packStateWithFaults } from "./compact/state.ts";
export * from "./custom-rules.ts";
export { ERROR_MESSAGES, type ErrorCode, isErrorCode, Refusal } from "./errors.ts";
export * from "./features.ts";
export * from "./limits.ts";
export * from "./names.ts";
export * from "./numbers.ts";
// Exported from here, its schemas would be on the browser's first page.
export type { PracticeAction } from "./practice.ts";
export * from "./profile-export.ts";
export * from "./profile-figures.ts";
export * from "./server-limits.ts";
export * from "./server-messages.ts";
export * from "./settings.ts";
export * from "./settings-check.ts";
export * from "./shared-errors.ts";
export * from "./time.ts";
export * from "./tournament/actions.ts";
export * from "./tournament/api.ts";
export * from "./tournament/settings.ts";
export * from "./tournament/view.ts";
