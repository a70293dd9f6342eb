import type { FinesseTable } from "../board/board.ts";
import { finesseIndex } from "../board/finesse.ts";
import { sortedCells } from "../piece/locate.ts";
import { cellsOf, type Deal, type Piece, type Shapes, slide, spawnPosition, turn } from "../piece/movement.ts";
import type { Rules } from "../rules/rules.ts";
import { type Key, KINDS } from "../units.ts";

type Move = (shapes: Shapes, piece: Piece) => Piece | undefined;

/** On an empty board. Not everyone has a key for 180, so it is not among them. Of equally short keys, the earlier win. */
const MOVES: readonly (readonly [Key, Move])[] = [
  ["left", (shapes, piece) => slide(shapes, [], piece, -1, 0, 1)],
  ["right", (shapes, piece) => slide(shapes, [], piece, 1, 0, 1)],
  ["wallLeft", (shapes, piece) => slide(shapes, [], piece, -1, 0)],
  ["wallRight", (shapes, piece) => slide(shapes, [], piece, 1, 0)],
  ["cw", (shapes, piece) => turn(shapes, [], piece, 1)?.piece],
  ["ccw", (shapes, piece) => turn(shapes, [], piece, 3)?.piece],
];

/** The same for two facings that would land in the same cells. */
const landingOf = (shapes: Shapes, piece: Piece) =>
  String(sortedCells(cellsOf(shapes, slide(shapes, [], piece, 0, -1))));

/** A breadth-first search from where the piece appears. */
function shortestKeys(shapes: Shapes, moves: typeof MOVES, deal: Deal): Map<number, readonly Key[]> {
  const byIndex = new Map<number, readonly Key[]>();
  const byLanding = new Map<string, readonly Key[]>();
  const queue: { piece: Piece; keys: readonly Key[] }[] = [{ piece: spawnPosition(shapes, deal), keys: [] }];
  for (const { piece, keys } of queue) {
    if (byIndex.has(finesseIndex(piece))) continue;
    const landing = landingOf(shapes, piece);
    const shortest = byLanding.get(landing) ?? keys;
    byLanding.set(landing, shortest);
    byIndex.set(finesseIndex(piece), shortest);
    for (const [key, move] of moves) {
      const moved = move(shapes, piece);
      if (moved) queue.push({ piece: moved, keys: [...keys, key] });
    }
  }
  return byIndex;
}

/** Custom rules and replays bring their own copies of a few sets of shapes, so tables are kept by content. */
const MOST_TABLES = 32;
const tables = new Map<string, FinesseTable>();

export function finesseTable({ shapes, keys }: Pick<Rules, "shapes" | "keys">): FinesseTable {
  const moves = MOVES.filter(([key]) => keys.includes(key));
  const content = JSON.stringify([shapes, moves.map(([key]) => key)]);
  const ofKind = (kind: Deal["kind"]) =>
    shapes[kind].facings.map((_, facing) => shortestKeys(shapes, moves, { kind, facing }));
  const table = tables.get(content) ?? Object.fromEntries(KINDS.map((kind) => [kind, ofKind(kind)]));
  if (tables.size >= MOST_TABLES && !tables.has(content)) tables.clear();
  tables.set(content, table);
  return table;
}
