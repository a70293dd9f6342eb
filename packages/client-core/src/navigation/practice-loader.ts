import type { RuleSetName } from "@wellduel/engine";
import type { Position } from "@wellduel/engine/match";
import type { RoomSettings } from "@wellduel/protocol";
import type { PracticeCommand } from "../state/key-map.ts";
import type { LoadedPart, PartLoader } from "./part-loader.ts";

export interface PracticeStart {
  /** By default, those that the player chose last. */
  readonly rules?: RuleSetName | undefined;
  /** Without `practice` among them, it is free play with the options that the player chose last. */
  readonly settings?: Partial<RoomSettings> | undefined;
  readonly position?: Position | undefined;
  /** Called when the player leaves the game. By default, the page that it was started from opens again. */
  readonly onLeft?: (() => void) | undefined;
}

/** What the rest of the app uses of practice. */
export interface PracticeHooks extends LoadedPart {
  /** Leaves the room that the player is in, if any. */
  start(game: PracticeStart): void;
  press(command: PracticeCommand): void;
}

/** Start a game from anywhere with `practice.use((loaded) => loaded.start(game))`. */
export type PracticeLoader = PartLoader<PracticeHooks>;
