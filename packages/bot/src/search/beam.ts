import {
  bottomOf,
  type Deal,
  FULL_MASK,
  fits,
  type Kind,
  maskOf,
  type Piece,
  type Streak,
  shapeOf,
  spawnPosition,
  type Terrain,
  VISIBLE_ROWS,
  worthOf,
} from "@wellduel/engine";
import type { Move, Position } from "../position.ts";
import { evaluate } from "./evaluate.ts";
import { type Placement, placementsOf } from "./placements.ts";
import type { Weights } from "./weights.ts";

/** The value of topping out: lower than that of any board. */
const LOSS = -1e6;
/** A reward that comes one piece later counts this much, so that the bot does not put off a spin for ever. */
const DISCOUNT = 0.97;

export interface SearchSettings {
  readonly weights: Weights;
  /** Pieces looked ahead, this one included, and boards kept after each. Together they bound the nodes. */
  readonly depth: number;
  readonly width: number;
  readonly usesHold: boolean;
}

interface Node {
  readonly terrain: Terrain;
  readonly hold: Kind | null;
  /** Pieces of the queue that have been played or held. */
  readonly taken: number;
  /** Waiting rows that have been cancelled or have risen. */
  readonly garbageGone: number;
  readonly streak: Streak;
  readonly reward: number;
  readonly value: number;
  /** The first move on the way here. */
  readonly move: Move | null;
}

/** A piece that can be played next, and what playing it leaves in the hold and the queue. */
interface Option extends Pick<Node, "hold" | "taken"> {
  readonly start: Piece;
  readonly swaps: boolean;
}

class Search {
  readonly #queue: readonly Deal[];

  constructor(
    private readonly position: Position,
    private readonly settings: SearchSettings,
  ) {
    this.#queue = [position.piece, ...position.next];
  }

  /** The last piece may be needed to fill an empty hold, and every line of play must be equally long. */
  get depth(): number {
    const spare = this.#mayHold && this.position.hold === null ? 1 : 0;
    return Math.max(1, Math.min(this.settings.depth, this.#queue.length - spare));
  }

  get #mayHold(): boolean {
    return this.settings.usesHold && this.position.rules.keys.includes("hold");
  }

  expand(node: Node, ply: number, into: Node[]): void {
    const { rules } = this.position;
    for (const option of this.#options(node)) {
      if (!fits(rules.shapes, node.terrain, option.start)) continue;
      for (const placement of placementsOf(rules, node.terrain, option.start))
        into.push(this.#child(node, option, placement, ply));
    }
  }

  #options({ hold, taken, move }: Node): Option[] {
    const { rules, piece, holdUsed } = this.position;
    const current = this.#queue[taken];
    if (!current) return [];
    const options = [
      { start: move ? spawnPosition(rules.shapes, current) : piece, swaps: false, hold, taken: taken + 1 },
    ];
    const other = hold ? { kind: hold, facing: 0 } : this.#queue[taken + 1];
    if (other && hold !== current.kind && this.#mayHold && (move || !holdUsed)) {
      options.push({
        start: spawnPosition(rules.shapes, other),
        swaps: true,
        hold: current.kind,
        taken: taken + (hold ? 1 : 2),
      });
    }
    return options;
  }

  #child(parent: Node, { hold, taken, swaps }: Option, { piece, spin }: Placement, ply: number): Node {
    const { rules, incoming } = this.position;
    const { weights } = this.settings;
    const filled = parent.terrain.slice();
    for (const cell of shapeOf(rules.shapes, piece)) {
      const y = piece.y + cell[1];
      while (filled.length <= y) filled.push(0);
      filled[y] = (filled[y] ?? 0) | (1 << (piece.x + cell[0]));
    }
    let terrain = filled.includes(FULL_MASK) ? filled.filter((row) => row !== FULL_MASK) : filled;
    const lines = filled.length - terrain.length;
    const { attack, streak } = worthOf(rules, parent.streak, { lines, spin, emptied: terrain.length === 0 });

    let garbageGone = Math.min(incoming.length, parent.garbageGone + (rules.attack.cancels ? attack : 0));
    if (garbageGone < incoming.length && (lines === 0 || rules.garbage.rises === "whenDue")) {
      const rising = incoming.slice(garbageGone, garbageGone + (rules.garbage.mostAtOnce ?? incoming.length));
      terrain = [...rising.reverse(), ...terrain];
      garbageGone += rising.length;
    }

    let gain = weights.attack * attack;
    if (lines > 0 && !streak.backToBack) gain += weights.plainClear + weights.plainLine * lines;
    if (piece.kind === rules.spins && (spin !== "full" || lines === 0)) gain += weights.wastedSpinner;
    const lockedOut = rules.topOut.lockAboveVisible && bottomOf(rules.shapes, piece) >= VISIBLE_ROWS;
    const next = terrain.length > VISIBLE_ROWS ? this.#queue[taken] : undefined;
    const blockedOut = next && !fits(rules.shapes, terrain, spawnPosition(rules.shapes, next));
    if (lockedOut || blockedOut || terrain.length > rules.topOut.tallestStack) gain += LOSS;

    const reward = parent.reward + gain * DISCOUNT ** ply;
    const kept =
      (streak.backToBack ? weights.backToBack : 0) + (hold && hold === rules.spins ? weights.heldSpinner : 0);
    const value = reward + kept + evaluate(rules, weights, terrain, incoming.length - garbageGone);
    return { terrain, hold, taken, garbageGone, streak, reward, value, move: parent.move ?? { hold: swaps, piece } };
  }
}

/** The best of the nodes, without those that two orders of play both reach. They must be sorted. */
function survivors(nodes: readonly Node[], width: number): Node[] {
  const kept = new Map<string, Node>();
  for (const node of nodes) {
    if (kept.size === width) break;
    const key = `${node.hold} ${node.taken} ${node.streak.backToBack} ${node.terrain}`;
    if (!kept.has(key)) kept.set(key, node);
  }
  return [...kept.values()];
}

/**
 * A beam search through the preview. Returns every first move: those whose lines lasted longest come first, best first.
 * It looks no deeper once `isOutOfTime` says so.
 */
export function search(position: Position, settings: SearchSettings, isOutOfTime = () => false): Move[] {
  const { rows, hold, streak } = position;
  const plan = new Search(position, settings);
  let beam: Node[] = [
    { terrain: rows.map(maskOf), hold, taken: 0, garbageGone: 0, streak, reward: 0, value: 0, move: null },
  ];
  let ranked: Node[] = [];
  for (let ply = 0; ply < plan.depth && (ply === 0 || !isOutOfTime()); ply++) {
    const children: Node[] = [];
    for (const node of beam) plan.expand(node, ply, children);
    children.sort((a, b) => b.value - a.value);
    beam = survivors(children, settings.width);
    ranked = ply === 0 ? children : [...beam, ...ranked];
  }
  return [...new Set(ranked.flatMap(({ move }) => move ?? []))];
}
