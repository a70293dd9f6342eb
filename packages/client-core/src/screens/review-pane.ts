import type { Cell } from "@wellduel/engine";
import type { Block, BoardPicture } from "./board-picture.ts";
import type { Action, Choice } from "./controls.ts";

/** One move on the stack as it was. */
export interface Diagram {
  readonly title: string;
  readonly move: readonly Block[];
  /** The pieces after it, in order. The first is shown as number 2. */
  readonly following: readonly (readonly Block[])[];
  /** Empty cells that the move shut in. */
  readonly holes: readonly Cell[];
  /** The move in words, and then any that follow it. */
  readonly lines: readonly string[];
}

/** A finding: the move that was played beside the better one. */
export interface Comparison {
  /** Which finding it is, and when. */
  readonly heading: string;
  readonly reason: string;
  readonly cost: string;
  /** The board as the piece appeared. */
  readonly picture: BoardPicture;
  /** The hold, the next pieces and the waiting garbage in words, for a screen reader. */
  readonly situation: string;
  readonly waitingLabel: string;
  /** The rows that the stack and the moves reach. */
  readonly height: number;
  readonly diagrams: readonly [played: Diagram, better: Diagram];
}

interface FindingRow {
  /** From 1, for the costliest. */
  readonly rank: number;
  readonly frame: number;
  readonly time: string;
  readonly reason: string;
  readonly cost: string;
  readonly isChosen: boolean;
  choose(): void;
}

/** What a review adds to a replay's screen. `review/` makes it, and loads on demand. */
export interface ReviewPane {
  readonly title: string;
  /** Whose board it is. Null in solo. */
  readonly board: Choice | null;
  /** How far it has got, what it came to, or why it failed. */
  readonly status: string;
  /** Null unless it is running. */
  readonly percent: number | null;
  /** Stops it, or starts it again. */
  readonly control: Action | null;
  readonly findingsLabel: string;
  readonly findings: readonly FindingRow[];
  /** False while the player watches or seeks. The replay's boards then take the place of the comparison. */
  readonly isAtRest: boolean;
  readonly comparison: Comparison | null;
}
