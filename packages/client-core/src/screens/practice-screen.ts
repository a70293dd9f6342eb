import type { Action, Choice, Field } from "./controls.ts";

export interface PracticeScreen {
  readonly kind: "practice";
  readonly title: string;
  /** The first is the default. An action's hint says what it is. */
  readonly entries: readonly (Action | Choice)[];
  readonly fumen: Field;
  /** What is wrong with the code that was last given. May be empty. */
  readonly problem: string;
  readonly back: Action;
}
