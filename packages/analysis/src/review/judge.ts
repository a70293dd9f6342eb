import { type Board, cellsOf, sortedCells, VISIBLE_ROWS } from "@wellduel/engine";
import { deepen, firstMoves } from "../search/beam.ts";
import { type SearchPosition, searchPositionOf } from "../search/position.ts";
import type { Node } from "../search/survivors.ts";
import { LOSS, type SearchSettings, Tree } from "../search/tree.ts";
import { ATTACKING } from "../search/weights.ts";
import type { Turn } from "./turns.ts";

/** Costs are given in rows of attack, as modern's weights value one. */
const ROW_VALUE = ATTACKING.attack;
/** What topping out costs, and so the most that any move can. */
const MOST_COST = 20;
/** With fewer free rows than this after the best line, the game was mostly lost already, and a move's cost counts for less. */
const SAFE_ROWS = 8;

/** The ends of the best line, and of the best line that starts with the played move. */
export interface Verdict {
  readonly cost: number;
  readonly best: Node;
  readonly played: Node;
}

/** Waiting garbage is due when it really was, if the player goes on at a pace of `pieceFrames`. */
function positionOf(
  { board, lockFrame }: Turn,
  incoming: Board["incoming"],
  pieceFrames: number,
): SearchPosition | null {
  const { piece } = board.motion;
  const locksUntilDue = incoming.map(({ dueFrame }) => Math.ceil((dueFrame - lockFrame) / pieceFrames));
  return piece && { ...searchPositionOf({ ...board, incoming }, piece), locksUntilDue };
}

function firstOf(node: Node): Node {
  return node.parent?.parent ? firstOf(node.parent) : node;
}

function isSameMove({ position }: Tree, a: Node, b: Node): boolean {
  const [first, second] = [a, b].map(
    ({ last, hold }) => last && `${hold} ${last.spin} ${sortedCells(cellsOf(position.rules.shapes, last.piece))}`,
  );
  return first === second;
}

const isLost = ({ value }: Node) => value < LOSS / 2;

/** From 0, if even the best line ends at the top, to 1. */
function shareAtStake({ position: { rules, incoming } }: Tree, best: Node): number {
  const height = best.terrain.length + incoming.length - best.garbageGone;
  const freeRows = Math.min(VISIBLE_ROWS, rules.topOut.tallestStack) - height;
  return isLost(best) ? 0 : Math.max(0, Math.min(1, freeRows / SAFE_ROWS));
}

/** Null if the played move is the best. It gets a whole beam to itself, so it loses nothing by having been pruned. */
function compare(turn: Turn, position: SearchPosition | null, settings: SearchSettings): Verdict | null {
  const tree = position && new Tree(position, settings);
  const move = tree?.after(turn.played);
  if (!tree || !move) return null;
  const [best] = deepen(tree, firstMoves(tree));
  if (!best || isSameMove(tree, firstOf(best), move)) return null;
  const [played = move] = deepen(tree, [move]);
  const lost = turn.toppedOut ? MOST_COST : Math.min(MOST_COST, (best.value - played.value) / ROW_VALUE);
  return { cost: lost * shareAtStake(tree, best), best, played };
}

/**
 * Null unless the move cost at least `leastCost`. Garbage that arrived while the piece fell may have come too late to be
 * noticed, or may be why the piece went where it did. So the move is judged with and without it, and the lower cost counts.
 */
export function judge(turn: Turn, settings: SearchSettings, pieceFrames: number, leastCost: number): Verdict | null {
  const { board, lastBoard } = turn;
  const verdict = compare(turn, positionOf(turn, board.incoming, pieceFrames), settings);
  if (!verdict || verdict.cost < leastCost) return null;
  const arrived = lastBoard.incoming.filter((row) => !board.incoming.includes(row));
  if (arrived.length === 0) return verdict;
  const later = compare(turn, positionOf(turn, [...board.incoming, ...arrived], pieceFrames), settings);
  return later && later.cost >= leastCost ? { ...verdict, cost: Math.min(verdict.cost, later.cost) } : null;
}
