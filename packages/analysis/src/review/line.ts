import { type Board, cellsOf, garbageRow, place, stackOf } from "@wellduel/engine";
import type { Node } from "../search/survivors.ts";
import type { Line, Play } from "./finding.ts";

/** The moves that lead from a board to a node of its search. Null for the root. */
export function lineTo({ rules, stack: first }: Board, end: Node): Line | null {
  const path: Node[] = [];
  for (let node: Node | null = end; node; node = node.parent) path.unshift(node);
  const plays: Play[] = [];
  let stack = first;
  for (const { last, parent, hold, terrain, attack } of path) {
    if (!last || !parent) continue;
    const { kind } = last.piece;
    const cells = cellsOf(rules.shapes, last.piece);
    const { stack: placed, cleared } = place(stack, kind, cells);
    const lines = cleared.length;
    plays.push({ kind, hold: hold !== parent.hold, rows: stack.rows, cells, spin: last.spin, lines, attack });
    const risen = terrain.slice(0, terrain.length - placed.rows.length);
    stack = stackOf([...risen.map(garbageRow), ...placed.rows]);
  }
  const [move, ...rest] = plays;
  return move ? [move, ...rest] : null;
}
