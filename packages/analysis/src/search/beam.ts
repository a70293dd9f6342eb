import type { Move, SearchPosition } from "./position.ts";
import { type Node, Survivors } from "./survivors.ts";
import { type SearchSettings, Tree } from "./tree.ts";

/** Best first. */
export function firstMoves(tree: Tree): Node[] {
  const nodes: Node[] = [];
  tree.expand(tree.root, (child) => nodes.push(child));
  return nodes.sort((a, b) => b.value - a.value);
}

/** Follows these first moves through the preview. Returns the nodes that it kept: the deepest first, and of those the best first. */
export function deepen(tree: Tree, first: readonly Node[], isOutOfTime = () => false): readonly Node[] {
  const { width } = tree.settings;
  const countsChain = tree.position.rules.attack.surgeFrom !== undefined;
  let ranked = first;
  let beam = new Survivors(width, countsChain);
  for (const node of first) beam.offer(node);
  for (let ply = 1; ply < tree.depth && !isOutOfTime(); ply++) {
    const deeper = new Survivors(width, countsChain);
    for (const node of beam.nodes) tree.expand(node, (child) => deeper.offer(child));
    beam = deeper;
    ranked = [...beam.nodes, ...ranked];
  }
  return ranked;
}

/**
 * A beam search through the preview. Returns every first move: those whose lines lasted longest come first, best first.
 * It looks no deeper once `isOutOfTime` says so.
 */
export function search(position: SearchPosition, settings: SearchSettings, isOutOfTime = () => false): Move[] {
  const tree = new Tree(position, settings);
  return [...new Set(deepen(tree, firstMoves(tree), isOutOfTime).flatMap(({ move }) => move ?? []))];
}
