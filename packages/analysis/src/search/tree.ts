import {
  bottomOf,
  type Deal,
  FULL_MASK,
  maskOf,
  type Piece,
  risen,
  shapeOf,
  type Terrain,
  VISIBLE_ROWS,
  worthOf,
} from "@wellduel/engine";
import { evaluate, streakValue } from "./evaluate.ts";
import { type Placement, placementsOf } from "./placements.ts";
import { type SearchPosition, startOf } from "./position.ts";
import type { Node } from "./survivors.ts";
import type { Weights } from "./weights.ts";

/** The value of topping out: lower than that of any board. */
export const LOSS = -1e6;
/** A reward that comes one piece later counts this much, so that the bot does not put off a spin for ever. */
const DISCOUNT = 0.97;

export interface SearchSettings {
  readonly weights: Weights;
  /** Pieces looked ahead, this one included, and boards kept after each. Together they bound the nodes. */
  readonly depth: number;
  readonly width: number;
  readonly usesHold: boolean;
}

/** A piece that can be played next, and what playing it leaves in the hold and the queue. */
interface Option extends Pick<Node, "hold" | "taken"> {
  /** Null if it is blocked. */
  readonly start: Piece | null;
  readonly swaps: boolean;
}

/** The moves from a position, and what each is worth. */
export class Tree {
  readonly root: Node;
  readonly #queue: readonly Deal[];
  /** What a row of attack is worth. It falls as the time multiplier rises, or safety would count for ever less. */
  readonly #rowValue: number;

  constructor(
    readonly position: SearchPosition,
    readonly settings: SearchSettings,
  ) {
    this.root = rootOf(position);
    this.#queue = [position.piece, ...position.next];
    this.#rowValue = settings.weights.attack / (1 + risen(position.rules.attack.rise, position.frame ?? 0) / 1e6);
  }

  /** The last piece may be needed to fill an empty hold, and every line of play must be equally long. */
  get depth(): number {
    const spare = this.#mayHold && this.position.hold === null ? 1 : 0;
    return Math.max(1, Math.min(this.settings.depth, this.#queue.length - spare));
  }

  get #mayHold(): boolean {
    return this.settings.usesHold && this.position.rules.keys.includes("hold");
  }

  /** The node after a first move that was really played, wherever it locked. Null if its piece was not to be had. */
  after(placement: Placement): Node | null {
    const option = this.#options(this.root).find(({ start }) => start?.kind === placement.piece.kind);
    return option ? this.#child(this.root, option, placement, 1) : null;
  }

  expand(node: Node, keep: (child: Node) => void): void {
    const { rules } = this.position;
    const discount = DISCOUNT ** node.ply;
    for (const option of this.#options(node)) {
      if (!option.start) continue;
      for (const placement of placementsOf(rules, node.terrain, option.start))
        keep(this.#child(node, option, placement, discount));
    }
  }

  #options({ terrain, hold, taken, hasCleared, move }: Node): Option[] {
    const { rules, piece, holdUsed } = this.position;
    const current = this.#queue[taken];
    if (!current) return [];
    const options = [
      { start: move ? startOf(rules, terrain, current, hasCleared) : piece, swaps: false, hold, taken: taken + 1 },
    ];
    const other = hold ? { kind: hold, facing: 0 } : this.#queue[taken + 1];
    if (other && hold !== current.kind && this.#mayHold && (move || !holdUsed)) {
      options.push({
        start: startOf(rules, terrain, other, hasCleared),
        swaps: true,
        hold: current.kind,
        taken: taken + (hold ? 1 : 2),
      });
    }
    return options;
  }

  #child(parent: Node, { hold, taken, swaps }: Option, last: Placement, discount: number): Node {
    const { piece, spin } = last;
    const { rules, incoming, locksUntilDue, frame = 0 } = this.position;
    const { weights } = this.settings;
    let terrain = parent.terrain.slice();
    let [lines, garbage] = [0, 0];
    for (const cell of shapeOf(rules.shapes, piece)) {
      const y = piece.y + cell[1];
      while (terrain.length <= y) terrain.push(0);
      terrain[y] = (terrain[y] ?? 0) | (1 << (piece.x + cell[0]));
      if (terrain[y] !== FULL_MASK) continue;
      lines++;
      if (y < parent.garbageRows) garbage++;
    }
    if (lines > 0) terrain = terrain.filter((row) => row !== FULL_MASK);
    const emptied = terrain.length === 0;
    const { attack, streak } = worthOf(rules, parent.streak, { lines, spin, emptied, garbage, frame });

    let garbageRows = parent.garbageRows - garbage;
    let garbageGone = Math.min(incoming.length, parent.garbageGone + (rules.attack.cancels ? attack : 0));
    if (garbageGone < incoming.length && (lines === 0 || rules.garbage.rises === "whenDue")) {
      const due = locksUntilDue ? locksUntilDue.findLastIndex((locks) => locks <= parent.ply) + 1 : incoming.length;
      const rising = incoming.slice(garbageGone, Math.min(due, garbageGone + (rules.garbage.mostAtOnce ?? due)));
      terrain = rising.reverse().concat(terrain);
      garbageGone += rising.length;
      garbageRows += rising.length;
    }

    let gain = this.#rowValue * attack;
    if (lines > 0) {
      const earnsBonus = (lines === 4 || spin !== "none") && attack > lines * (rules.attack.clears.none[1] ?? 0);
      if (!streak.backToBack && !earnsBonus) gain += weights.plainClear + weights.plainLine * lines;
    }
    if (piece.kind === rules.spins && (spin !== "full" || lines === 0)) gain += weights.wastedSpinner;
    const hasCleared = lines > 0;
    if (this.#topsOut(terrain, piece, this.#queue[taken], hasCleared)) gain += LOSS;

    const reward = parent.reward + gain * discount;
    const kept = streakValue(rules, weights, streak) + (hold && hold === rules.spins ? weights.heldSpinner : 0);
    const value = reward + kept + evaluate(rules, weights, terrain, incoming.length - garbageGone);
    const move = parent.move ?? { hold: swaps, piece };
    return {
      terrain,
      hold,
      taken,
      garbageGone,
      garbageRows,
      streak,
      hasCleared,
      reward,
      value,
      move,
      last,
      parent,
      ply: parent.ply + 1,
      attack,
    };
  }

  #topsOut(terrain: Terrain, locked: Piece, next: Deal | undefined, hasCleared: boolean): boolean {
    const { rules } = this.position;
    if (terrain.length > rules.topOut.tallestStack) return true;
    if (rules.topOut.lockAboveVisible && bottomOf(rules.shapes, locked) >= VISIBLE_ROWS) return true;
    return terrain.length > VISIBLE_ROWS && next !== undefined && !startOf(rules, terrain, next, hasCleared);
  }
}

function rootOf({ rows, hold, streak, hasCleared = false }: SearchPosition): Node {
  const terrain = rows.map(maskOf);
  const garbageRows = rows.filter((row) => row.includes("G")).length;
  return {
    terrain,
    hold,
    taken: 0,
    garbageGone: 0,
    garbageRows,
    streak,
    hasCleared,
    reward: 0,
    value: 0,
    move: null,
    last: null,
    parent: null,
    ply: 0,
    attack: 0,
  };
}
