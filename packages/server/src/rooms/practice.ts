import { FRAMES_PER_SECOND, MATCH_LIMIT_FRAMES, type PracticeRequest } from "@wellduel/engine";
import { type PracticeAction, Refusal } from "@wellduel/protocol";
import { changedSetup, type RoomSetup, withPosition } from "./setup.ts";

/** A practice game is renewed or ended here, a little before its board would reach the time limit. */
export const LAST_PRACTICE_FRAME = MATCH_LIMIT_FRAMES - 10 * FRAMES_PER_SECOND;
/** It is renewed if its player has done anything for this long before. */
export const IN_USE_FRAMES = 10 * 60 * FRAMES_PER_SECOND;

/** The room's set-up after the action, or a refusal. */
export function setupAfter(setup: RoomSetup, action: PracticeAction): RoomSetup {
  const { practice } = setup.settings;
  if (!practice) throw new Refusal("not_practice");
  if (action.kind === "position") return withPosition(setup, action.position);
  if (action.kind !== "options") return setup;
  const { kind, level = setup.settings.level, ...options } = action;
  const changed = changedSetup(setup, { settings: { level, practice: { ...practice, ...options } } });
  return { ...changed, position: setup.position };
}

/** What the match is asked. A position may bring a level and a frame, so new options go before it. */
export function requestsFor(before: RoomSetup, { settings }: RoomSetup, action: PracticeAction): PracticeRequest[] {
  const { practice: options, level } = settings;
  const isSame = JSON.stringify(settings) === JSON.stringify(before.settings);
  const requests: PracticeRequest[] = options && !isSame ? [{ kind: "options", options, level }] : [];
  return action.kind === "options" ? requests : [...requests, action];
}
