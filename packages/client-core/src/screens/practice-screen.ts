import type { Cell, Key } from "@wellduel/engine";
import type { Block } from "./board-picture.ts";
import type { Action, Choice, Field } from "./controls.ts";

/** A sprint or a dig race. */
export interface Race extends Action {
  /** The best on this device, or that there is none. */
  readonly best: string;
}

export interface PracticeScreen {
  readonly kind: "practice";
  readonly title: string;
  /** The first is the default. An action's hint says what it is. */
  readonly entries: readonly (Action | Choice)[];
  readonly races: { readonly title: string; readonly all: readonly Race[] };
  readonly fumen: Field;
  /** What is wrong with the code that was last given. May be empty. */
  readonly problem: string;
  readonly back: Action;
}

/** In characters, with its link. */
export const LONGEST_FUMEN = 30_000;
/** For a field that takes a fumen. One more, so that a longer code is refused as that, and not as one that is cut short. */
export const LONGEST_PASTE = LONGEST_FUMEN + 1;

export const looksLikeFumen = (typed: string) => /[vmd]\d{3}(@|%40|%2540)/.test(typed);

export interface Tool extends Action {
  /** The first of its keys, if it has any. */
  readonly cap: string | null;
  readonly isEnabled: boolean;
}

/** The menu of free play. The game stands still while it is open. */
export interface SetUpMenu {
  readonly title: string;
  readonly choices: readonly Choice[];
  readonly fields: readonly Field[];
  /** How to type a queue. */
  readonly help: string;
  /** What is wrong with what was last typed. May be empty. */
  readonly problem: string;
  readonly actions: readonly Action[];
  readonly resume: Action;
}

export interface FumenCode {
  readonly title: string;
  readonly code: string;
  /** What the code leaves out. May be empty. */
  readonly note: string;
  readonly actions: readonly Action[];
}

export interface Brush {
  readonly label: string;
  /** Null for the eraser. */
  readonly block: Block | null;
  /** Its letter on a keyboard. */
  readonly key: string;
  readonly isChosen: boolean;
  choose(): void;
}

/** The board while it is being painted. */
export interface PaintScreen {
  readonly title: string;
  readonly help: string;
  readonly keyHelp: string;
  readonly problem: string;
  readonly blocks: readonly Block[];
  readonly brushes: readonly Brush[];
  readonly hold: Choice | null;
  readonly undo: Action;
  /** The first keeps what was painted. */
  readonly actions: readonly Action[];
  /** For a screen reader. */
  describe(cell: Cell): string;
  /** A stroke that begins on a cell of the brush's own colour erases. */
  beginStroke(cell: Cell, erases?: boolean): void;
  continueStroke(cell: Cell): void;
}

/** What free play has beside its board. */
export interface PracticeTools {
  /** That it sets no record. */
  readonly note: string;
  /** The hint in words, or what to do after a top-out. May be empty. */
  readonly status: string;
  readonly tools: readonly Tool[];
  readonly choices: readonly Choice[];
  /** At most one of these three is open. */
  readonly setUp: SetUpMenu | null;
  readonly code: FumenCode | null;
  readonly paint: PaintScreen | null;
  /** For text that is pasted over the game. Anything but a fumen is ignored. */
  paste(text: string): void;
}

/** What the lesson has beside its board. */
export interface Guide {
  readonly progress: string;
  readonly title: string;
  readonly task: string;
  /** The player's own keys for the step. On a touch screen there are `gestures` in their place. */
  readonly keys: readonly { readonly label: string; readonly caps: readonly string[] }[];
  readonly gestures: string;
  /** Those of a touch screen's buttons that are lit. */
  readonly buttons: readonly Key[];
  /** Of the last try. */
  readonly outcome: { readonly is: "done" | "missed"; readonly words: string } | null;
  readonly skip: Action;
}
