import { cellsOf, sortedCells, VISIBLE_ROWS } from "@wellduel/engine";
import { deepen, firstMoves } from "../search/beam.ts";
import { type SearchPosition, searchPositionOf } from "../search/position.ts";
import type { Node } from "../search/survivors.ts";
import { LOSS, Tree } from "../search/tree.ts";
import { ATTACKING } from "../search/weights.ts";
import type { Pass } from "./settings.ts";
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

/**
 * The ways in which the player may have read the waiting garbage. When it is due is not drawn, so they may have gone by
 * feel, or have expected it at the next lock. Rows that came while the piece fell may have come too late to be noticed,
 * or may be why the piece went where it did.
 */
function positionsOf({ board, lastBoard, lockFrame }: Turn, pieceFrames: number): SearchPosition[] {
  const { piece } = board.motion;
  if (!piece) return [];
  const arrived = lastBoard.incoming.filter((row) => !board.incoming.includes(row));
  const queues = arrived.length > 0 ? [board.incoming, [...board.incoming, ...arrived]] : [board.incoming];
  return queues.flatMap((incoming) => {
    const allDue = searchPositionOf({ ...board, incoming }, piece);
    const locksUntilDue = incoming.map(({ dueFrame }) => Math.ceil((dueFrame - lockFrame) / pieceFrames));
    return locksUntilDue.some((locks) => locks > 0) ? [{ ...allDue, locksUntilDue }, allDue] : [allDue];
  });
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

/** The move gets a whole beam to itself, so it loses nothing by having been pruned from the one that all moves shared. */
function bestAfter(tree: Tree, move: Node, shared: readonly Node[]): Node {
  const [own = move] = deepen(tree, [move]);
  const found = shared.find((node) => node.ply >= own.ply && isSameMove(tree, firstOf(node), move));
  return found && found.value > own.value ? found : own;
}

/** Null if the played move is the best. */
function compare(turn: Turn, position: SearchPosition, pass: Pass): Verdict | null {
  const tree = new Tree(position, pass);
  const move = tree.after(turn.played);
  if (!move) return null;
  const ranked = deepen(tree, firstMoves(tree));
  const [favourite, ...others] = new Set(ranked.map(firstOf));
  if (!favourite || isSameMove(tree, favourite, move)) return null;
  const best = [favourite, ...others.slice(0, pass.rivals)]
    .filter((rival) => !isSameMove(tree, rival, move))
    .slice(0, pass.rivals)
    .map((rival) => bestAfter(tree, rival, ranked))
    .reduce((a, b) => (b.value > a.value ? b : a));
  const played = bestAfter(tree, move, ranked);
  const lost = turn.toppedOut ? MOST_COST : Math.min(MOST_COST, (best.value - played.value) / ROW_VALUE);
  return { cost: lost * shareAtStake(tree, best), best, played };
}

/** Null unless the move cost more than `leastCost`, however the player read the waiting garbage. The lowest cost counts. */
export function judge(turn: Turn, pass: Pass, pieceFrames: number, leastCost: number): Verdict | null {
  let first: Verdict | null = null;
  let cost = MOST_COST;
  for (const position of positionsOf(turn, pieceFrames)) {
    const verdict = compare(turn, position, pass);
    if (!verdict || verdict.cost <= leastCost) return null;
    first ??= verdict;
    cost = Math.min(cost, verdict.cost);
  }
  return first && { ...first, cost };
}
