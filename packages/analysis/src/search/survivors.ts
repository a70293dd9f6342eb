import type { Kind, Streak, Terrain } from "@wellduel/engine";
import type { Placement } from "./placements.ts";
import type { Move } from "./position.ts";

/** A board that the search has reached. */
export interface Node {
  readonly terrain: Terrain;
  readonly hold: Kind | null;
  /** Pieces of the queue that have been played or held. */
  readonly taken: number;
  /** Waiting rows that have been cancelled or have risen. */
  readonly garbageGone: number;
  /** Rows of garbage on the board. They are always the lowest. */
  readonly garbageRows: number;
  readonly streak: Streak;
  readonly hasCleared: boolean;
  readonly reward: number;
  readonly value: number;
  /** The first move on the way here. */
  readonly move: Move | null;
  /** The last move on the way here, and the node that it was played from. */
  readonly last: Placement | null;
  readonly parent: Node | null;
  /** Moves on the way here. */
  readonly ply: number;
  /** What the last move sent. */
  readonly attack: number;
}

/** The best nodes of one depth, without those that two orders of play both reach. */
export class Survivors {
  /** From the best down. Of two with the same value, the earlier comes first. */
  readonly nodes: Node[] = [];

  constructor(
    private readonly width: number,
    /** Whether a chain's length matters, or only that there is one. */
    private readonly countsChain: boolean,
  ) {}

  offer(node: Node): void {
    const { nodes, width } = this;
    if (nodes.length === width && node.value <= (nodes[width - 1]?.value ?? 0)) return;
    const same = nodes.findIndex((each) => this.#isSame(each, node));
    const place = nodes.findLastIndex(({ value }) => value >= node.value) + 1;
    if (same >= 0 && same < place) return;
    if (same >= 0) nodes.splice(same, 1);
    nodes.splice(place, 0, node);
    if (nodes.length > width) nodes.pop();
  }

  #isSame(a: Node, b: Node): boolean {
    if (a.hold !== b.hold || a.taken !== b.taken || a.terrain.length !== b.terrain.length) return false;
    if (this.countsChain ? a.streak.chain !== b.streak.chain : a.streak.backToBack !== b.streak.backToBack)
      return false;
    for (let y = a.terrain.length - 1; y >= 0; y--) if (a.terrain[y] !== b.terrain[y]) return false;
    return true;
  }
}
