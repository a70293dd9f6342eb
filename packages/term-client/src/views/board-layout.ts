import { WIDTH } from "@wellduel/client-core";
import { gridIn, LIST_COLUMNS } from "./field.ts";
import { ROWS } from "./parts.ts";
import { SMALL_BOARD } from "./small-boards.ts";
import { type Measures, measuresAt } from "./well.ts";

const SCALES = [4, 3, 2];
/** With many seats, the large boards grow only if that leaves room for this many small ones. */
const SMALL_BOARDS_BEFORE_GROWING = 12;

interface Window {
  readonly columns: number;
  readonly rows: number;
}

/** Large boards from the left, and then the field. */
export interface BoardLayout {
  readonly measures: Measures;
  /** How many are drawn whole. */
  readonly whole: number;
  /** The columns inside the well of each of the others, or 0 if they are not drawn. */
  readonly well: number;
  readonly hasField: boolean;
  readonly width: number;
  /** Without the last line. */
  readonly height: number;
}

const measuresFor = (window: Window, fits: (measures: Measures) => boolean) =>
  SCALES.map((scale) => measuresAt(scale)).find((each) => each.rows < window.rows && fits(each)) ??
  measuresAt(1, window.rows < ROWS);

/** At the largest scale that fits. If not all fit, the first is whole, and the others are wells, at half width if need be. */
export function panelLayout(window: Window, panels: number): BoardLayout {
  const measures = measuresFor(window, ({ columns }) => columns * panels <= window.columns);
  const { columns, rows, nameRow } = measures;
  const whole = columns * panels <= window.columns ? panels : 1;
  const widthWith = (well: number) => columns * whole + (well && (panels - whole) * (well + 2));
  const well = [2 * WIDTH, WIDTH].find((each) => widthWith(each) <= window.columns) ?? 0;
  return { measures, whole, well, hasField: false, width: widthWith(well), height: rows - nameRow };
}

/** For a match of many seats. It leaves room for two large boards, so that the first never moves. */
export function fieldLayout(window: Window, boards: number): BoardLayout {
  const gridBeside = (used: number) => gridIn(window.columns - used, window.rows - 1, boards);
  const measures = measuresFor(
    window,
    ({ columns, well }) => gridBeside(columns + well + 2).holds >= Math.min(boards, SMALL_BOARDS_BEFORE_GROWING),
  );
  const { columns, rows, nameRow } = measures;
  const whole = gridBeside(2 * columns).holds === boards ? 2 : 1;
  const well = columns + measures.well + 2 + LIST_COLUMNS.usual <= window.columns ? measures.well : WIDTH;
  const used = columns + (whole === 2 ? columns : well + 2);
  if (used + LIST_COLUMNS.least > window.columns) return panelLayout(window, 2);
  const grid = gridBeside(used);
  const gridRows = grid.across && Math.ceil(grid.holds / grid.across) * SMALL_BOARD.rows;
  const width = Math.min(window.columns, used + LIST_COLUMNS.most + grid.columns);
  return { measures, whole, well, hasField: true, width, height: Math.max(rows - nameRow, gridRows) };
}
