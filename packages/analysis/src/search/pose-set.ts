import { type Cell, FULL_MASK, type Terrain } from "@wellduel/engine";

/** A piece's origin, even while it tries a kick, is never this far left of the wall or below the floor. */
const MARGIN = 8;
const FACINGS = 4;
/** A piece's box is at most four rows high. */
const LOWEST_Y = -3;
const WALLS = ~(FULL_MASK << MARGIN);

/** Poses of one kind of piece, as a row of bits for each facing and height. It is several times faster than testing cells. */
export class PoseSet {
  readonly #rows: number[] = [];

  has(facing: number, x: number, y: number): boolean {
    const index = (y + MARGIN) * FACINGS + facing;
    return index < this.#rows.length && (((this.#rows[index] ?? 0) >> (x + MARGIN)) & 1) === 1;
  }

  add(facing: number, x: number, y: number): void {
    this.#addRow(facing, y, 1 << (x + MARGIN));
  }

  #addRow(facing: number, y: number, bits: number): void {
    const index = (y + MARGIN) * FACINGS + facing;
    while (this.#rows.length <= index) this.#rows.push(0);
    this.#rows[index] = (this.#rows[index] ?? 0) | bits;
  }

  /** The poses that fit, up to the first height that is clear of the stack. Higher ones are like those. */
  static fitting(facings: readonly (readonly Cell[])[], terrain: Terrain): PoseSet {
    const poses = new PoseSet();
    for (const [facing, cells] of facings.entries()) {
      for (let y = LOWEST_Y; y <= terrain.length; y++) {
        let blocked = 0;
        for (const cell of cells) {
          const cellY = y + cell[1];
          const row = cellY < 0 ? FULL_MASK : cellY < terrain.length ? (terrain[cellY] ?? 0) : 0;
          blocked |= ((row << MARGIN) | WALLS) >> cell[0];
        }
        poses.#addRow(facing, y, ~blocked);
      }
    }
    return poses;
  }
}
