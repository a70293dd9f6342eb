import { type Cell, type Kind, VISIBLE_ROWS, WIDTH } from "@wellduel/engine";

export const EMPTY = ".";
export type Paint = Kind | "G" | typeof EMPTY;

const EMPTY_ROW = EMPTY.repeat(WIDTH);
const MOST_UNDOS = 100;

/** A pointer that moves fast reports only some of the cells that it crosses. */
function cellsBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
  const at = (from: number, to: number, step: number) => Math.round(from + ((to - from) * step) / steps);
  return Array.from({ length: steps }, (_, step) => [at(fromX, toX, step + 1), at(fromY, toY, step + 1)]);
}

/** A board that is being painted. The game hears of it only when it is done. */
export class Painting {
  brush: Paint = "G";
  #rows: readonly string[];
  #isCleared = false;
  #earlier: (readonly [rows: readonly string[], isCleared: boolean])[] = [];
  #stroke: { readonly paint: Paint; readonly at: Cell } | null = null;

  constructor(
    rows: readonly string[],
    public hold: Kind | null,
  ) {
    this.#rows = rows;
  }

  /** Floor first, with no empty row on top. */
  get rows(): readonly string[] {
    return this.#rows;
  }

  /** Then the waiting garbage, the combo and back-to-back go too. */
  get isCleared(): boolean {
    return this.#isCleared;
  }

  at([x, y]: Cell): string {
    return this.#rows[y]?.[x] ?? EMPTY;
  }

  beginStroke(cell: Cell, erases = false): void {
    this.#remember();
    this.#stroke = { paint: erases || this.at(cell) === this.brush ? EMPTY : this.brush, at: cell };
    this.continueStroke(cell);
  }

  continueStroke(to: Cell): void {
    if (!this.#stroke) return;
    const { paint, at } = this.#stroke;
    this.#stroke = { paint, at: to };
    const height = Math.max(VISIBLE_ROWS, this.#rows.length);
    const rows = Array.from({ length: height }, (_, y) => this.#rows[y] ?? EMPTY_ROW);
    for (const [x, y] of cellsBetween(at, to)) {
      const row = rows[y];
      if (row && x >= 0 && x < WIDTH && y < VISIBLE_ROWS) rows[y] = row.slice(0, x) + paint + row.slice(x + 1);
    }
    this.#rows = rows.slice(0, rows.findLastIndex((row) => row !== EMPTY_ROW) + 1);
  }

  clear(): void {
    this.#remember();
    [this.#rows, this.#isCleared] = [[], true];
  }

  undo(): void {
    [this.#rows, this.#isCleared] = this.#earlier.pop() ?? [this.#rows, this.#isCleared];
  }

  #remember(): void {
    this.#earlier = [...this.#earlier, [this.#rows, this.#isCleared] as const].slice(-MOST_UNDOS);
  }
}
