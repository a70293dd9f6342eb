import { type Board, createBoard, type Lock } from "../board/board.ts";
import { advanceTo } from "../board/deadlines.ts";
import { applyKey, dealTo } from "../board/keys.ts";
import { EMPTY_ROW, type Stack, stackOf } from "../board/stack.ts";
import { previewOf } from "../board/view.ts";
import { cellsOf } from "../piece/movement.ts";
import { RULE_SETS, type Rules, rulesFor } from "../rules/rules.ts";
import { INPUTS } from "../units.ts";

export const VERSUS = rulesFor(RULE_SETS.modern, 2);

const linesOf = (picture: string) => picture.split(/\s+/).filter(Boolean);

/** Rows from the top down to the floor, `#` filled. */
export function stackFrom(picture: string): Stack {
  return stackOf(linesOf(picture.replaceAll("#", "G")).reverse());
}

export function boardFrom(picture: string, rules: Rules = VERSUS): Board {
  return { ...createBoard(rules, 0), stack: stackFrom(picture) };
}

/**
 * Deals the pieces, then follows a script: `left` taps a key, `+left` presses it, `-left` releases it,
 * and a number waits that many frames. Returns the last lock.
 */
export function play(board: Board, pieces: string, script = ""): Lock | null {
  dealTo(board, previewOf({ next: pieces, nextFacings: [] }));
  for (const step of linesOf(script)) {
    if (/^\d+$/.test(step)) {
      advanceTo(board, board.frame + Number(step));
      continue;
    }
    const key = INPUTS.find((each) => each === step.replace(/^[+-]/, ""));
    if (!key) throw new Error(`No key "${step}"`);
    if (!step.startsWith("-")) applyKey(board, key, true);
    if (!step.startsWith("+")) applyKey(board, key, false);
  }
  return board.lastLock;
}

export function pieceCells(board: Board) {
  return board.motion.piece ? cellsOf(board.rules.shapes, board.motion.piece) : [];
}

/** The lowest `height` rows, top first: `#` garbage, a letter for a locked piece, `@` for the falling one. */
export function draw(board: Board, height: number): string[] {
  const rows = Array.from({ length: height }, (_, y) => [...(board.stack.rows[y] ?? EMPTY_ROW)]);
  for (const [x, y] of pieceCells(board)) rows[y]?.splice(x, 1, "@");
  return rows.map((row) => row.join("").replaceAll("G", "#")).reverse();
}

export const rows = linesOf;
