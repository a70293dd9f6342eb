import {
  bottomOf,
  type Cell,
  FULL_MASK,
  itemAt,
  type Kind,
  type Piece,
  type QuarterTurns,
  type Rules,
  type Spin,
  sortedCells,
  spinOf,
  type Terrain,
  turn,
} from "@wellduel/engine";
import { PoseSet } from "./pose-set.ts";

export interface Placement {
  readonly piece: Piece;
  spin: Spin;
}

const TURN_KEYS = [
  ["cw", 1],
  ["ccw", 3],
  ["flip", 2],
] as const;

const SPIN_RANKS: Readonly<Record<Spin, number>> = { none: 0, mini: 1, full: 2 };

export function turnsOf(rules: Rules) {
  return TURN_KEYS.filter(([key]) => rules.keys.includes(key));
}

/** The highest row with an empty cell that has a filled one above it, or -1. */
function highestCovered(terrain: Terrain): number {
  let above = 0;
  for (let y = terrain.length - 1; y >= 0; y--) {
    const row = terrain[y] ?? 0;
    if (above & ~row & FULL_MASK) return y;
    above |= row;
  }
  return -1;
}

/** Where a facing's cells lie in its box. `alike` is the first facing that has the same cells, wherever in its box. */
interface Outline {
  readonly left: number;
  readonly bottom: number;
  readonly alike: number;
}

type Facings = readonly (readonly Cell[])[];
const knownOutlines = new WeakMap<Facings, readonly Outline[]>();

function outlinesOf(facings: Facings): readonly Outline[] {
  const known = knownOutlines.get(facings);
  if (known) return known;
  const pictures: string[] = [];
  const outlines = facings.map((cells) => {
    const [left, bottom] = [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))];
    const picture = String(sortedCells(cells).map(([x, y]) => [x - left, y - bottom]));
    pictures.push(picture);
    return { left, bottom, alike: pictures.indexOf(picture) };
  });
  knownOutlines.set(facings, outlines);
  return outlines;
}

/** Moves one piece about one board, and lists where it lands. */
class Explorer {
  readonly placements: Placement[] = [];
  readonly #shape: Rules["shapes"][Kind];
  readonly #outlines: readonly Outline[];
  readonly #turns: readonly QuarterTurns[];
  readonly #fitting: PoseSet;
  readonly #seen = new PoseSet();
  /** By `Outline.alike` and the corner of the cells. */
  readonly #footprints = new PoseSet();
  readonly #toExplore: Piece[] = [];
  readonly #exploresUpTo: number;

  constructor(
    private readonly rules: Rules,
    private readonly terrain: Terrain,
    private readonly start: Piece,
  ) {
    this.#shape = rules.shapes[start.kind];
    this.#outlines = outlinesOf(this.#shape.facings);
    this.#turns = turnsOf(rules).map(([, quarters]) => quarters);
    this.#fitting = PoseSet.fitting(this.#shape.facings, terrain);
    // From above the stack, a drop reaches all that is not under an overhang. A piece that is already below the top is moved step by step.
    this.#exploresUpTo = bottomOf(rules.shapes, start) < terrain.length ? Infinity : highestCovered(terrain) + 1;
  }

  /** From every pose that the piece reaches by rotating in place and then shifting. */
  drop(): void {
    const facings = [this.start];
    for (const from of facings) {
      for (const quarters of this.#turns) {
        const turned = this.#turn(from, quarters);
        if (turned && facings.every(({ facing }) => facing !== turned.facing)) facings.push(turned);
      }
    }
    for (const { facing, x: startX, y } of facings) {
      let x = startX;
      while (this.#fits(facing, x - 1, y)) x--;
      for (; this.#fits(facing, x, y); x++) this.#land(facing, x, y, "none");
    }
  }

  tuckAndTwist(): void {
    for (const piece of this.#toExplore) {
      const { facing, x, y } = piece;
      if (this.#fits(facing, x - 1, y)) this.#land(facing, x - 1, y, "none");
      if (this.#fits(facing, x + 1, y)) this.#land(facing, x + 1, y, "none");
      for (const quarters of this.#turns) {
        const turned = this.#turn(piece, quarters);
        if (!turned) continue;
        const judged = this.#maySpin(turned) && turn(this.rules.shapes, this.terrain, piece, quarters);
        this.#land(turned.facing, turned.x, turned.y, judged ? spinOf(this.rules, this.terrain, judged) : "none");
      }
    }
  }

  #fits(facing: number, x: number, y: number): boolean {
    return this.#fitting.has(facing, x, Math.min(y, this.terrain.length));
  }

  #turn({ kind, facing: from, x, y }: Piece, quarters: QuarterTurns): Piece | null {
    const facing = (from + quarters) % this.#outlines.length;
    for (const kick of this.#shape.kicks[from]?.[quarters - 1] ?? [])
      if (this.#fits(facing, x + kick[0], y + kick[1])) return { kind, facing, x: x + kick[0], y: y + kick[1] };
    return null;
  }

  /** Rules out most poses, before the engine is asked. */
  #maySpin({ kind, facing, x, y }: Piece): boolean {
    if (this.#fits(facing, x, y - 1)) return false;
    return kind === this.rules.spins || (this.rules.allSpins === true && !this.#fits(facing, x, y + 1));
  }

  #land(facing: number, x: number, fromY: number, spin: Spin): void {
    let y = Math.min(fromY, this.terrain.length);
    while (this.#fitting.has(facing, x, y - 1)) y--;
    const isNew = !this.#seen.has(facing, x, y);
    if (!isNew && spin === "none") return;
    this.#seen.add(facing, x, y);
    const piece = { kind: this.start.kind, facing, x, y };
    const { left, bottom, alike } = itemAt(this.#outlines, facing);
    if (isNew && this.#exploresUpTo > 0 && y + bottom <= this.#exploresUpTo) this.#toExplore.push(piece);
    if (!this.#footprints.has(alike, x + left, y + bottom)) {
      this.#footprints.add(alike, x + left, y + bottom);
      this.placements.push({ piece, spin });
    } else if (spin !== "none") {
      const known = this.placements.find((each) => {
        const outline = itemAt(this.#outlines, each.piece.facing);
        const isThere = each.piece.x + outline.left === x + left && each.piece.y + outline.bottom === y + bottom;
        return isThere && outline.alike === alike;
      });
      if (known && SPIN_RANKS[spin] > SPIN_RANKS[known.spin]) known.spin = spin;
    }
  }
}

/** Where a piece can lock: dropped from above, then tucked or twisted any number of times. It must fit at its start. */
export function placementsOf(rules: Rules, terrain: Terrain, start: Piece): Placement[] {
  const explorer = new Explorer(rules, terrain, start);
  explorer.drop();
  explorer.tuckAndTwist();
  return explorer.placements;
}
