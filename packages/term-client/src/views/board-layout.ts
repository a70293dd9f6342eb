import { WIDTH } from "@wellduel/client-core";
import { ROWS } from "./parts.ts";
import { type Position, SMALL_BOARD } from "./small-boards.ts";
import { type Measures, measuresAt } from "./well.ts";

const SCALES = [4, 3, 2];
/** With the gap on its left. */
const LIST_COLUMNS = { least: 18, usual: 28, most: 40 };
/** The lines of a list that are not boards. */
const LIST_OTHER_ROWS = 16;
/** The large boards grow only if that leaves room for this many small ones. */
const SMALL_BOARDS_BEFORE_GROWING = 12;
/** This bounds the time and the bytes that one change of the field can take. */
const MOST_SMALL_BOARDS = 48;

interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Large boards from the left. With many seats, a list follows them, and small boards go to its right and under them. */
export interface BoardLayout {
  readonly measures: Measures;
  /** How many are drawn whole. */
  readonly whole: number;
  /** The columns inside the well of each of the others, or 0 if they are not drawn. */
  readonly well: number;
  readonly width: number;
  /** Without the last line. */
  readonly height: number;
  readonly field: FieldLayout | null;
}

interface FieldLayout {
  readonly list: { readonly x: number; readonly width: number };
  readonly smallBoards: readonly Position[];
}

const measuresFor = (window: Size, fits: (measures: Measures) => boolean) =>
  SCALES.map((scale) => measuresAt(scale)).find((each) => each.rows < window.rows && fits(each)) ??
  measuresAt(1, window.rows < ROWS);

/** At the largest scale that fits. If not all fit, the first is whole, and the others are wells, at half width if need be. */
export function panelLayout(window: Size, panels: number): BoardLayout {
  const measures = measuresFor(window, ({ columns }) => columns * panels <= window.columns);
  const { columns, rows, nameRow } = measures;
  const whole = columns * panels <= window.columns ? panels : 1;
  const widthWith = (well: number) => columns * whole + (well && (panels - whole) * (well + 2));
  const well = [2 * WIDTH, WIDTH].find((each) => widthWith(each) <= window.columns) ?? 0;
  return { measures, whole, well, width: widthWith(well), height: rows - nameRow, field: null };
}

const acrossIn = (columns: number) => Math.max(0, Math.floor(columns / SMALL_BOARD.columns));
const downIn = (rows: number) => Math.max(0, Math.floor(rows / SMALL_BOARD.rows));

function grid({ x, y }: Position, across: number, count: number): Position[] {
  return Array.from({ length: count }, (_, index) => ({
    x: x + (index % across) * SMALL_BOARD.columns,
    y: y + Math.floor(index / across) * SMALL_BOARD.rows,
  }));
}

/** The list and as many small boards as fit around large ones that take up this much. */
function fieldAround(window: Size, large: Size, boards: number) {
  const wanted = Math.min(boards, MOST_SMALL_BOARDS);
  const down = downIn(window.rows - 1);
  const across = Math.min(acrossIn(window.columns - large.columns - LIST_COLUMNS.usual - 1), Math.ceil(wanted / down));
  const gridColumns = across && across * SMALL_BOARD.columns + 1;
  const width = Math.min(window.columns, large.columns + LIST_COLUMNS.most + gridColumns);
  const beside = grid({ x: width - gridColumns + 1, y: 0 }, across, Math.min(wanted, across * down));
  const mostUnder = acrossIn(large.columns) * downIn(window.rows - 1 - large.rows);
  const under = grid({ x: 0, y: large.rows }, acrossIn(large.columns), Math.min(wanted - beside.length, mostUnder));
  const smallBoards = [...beside, ...under];
  const listRows = Math.min(window.rows - 1, boards + LIST_OTHER_ROWS);
  const height = Math.max(large.rows, listRows, ...smallBoards.map(({ y }) => y + SMALL_BOARD.rows));
  const list = { x: large.columns + 1, width: width - gridColumns - large.columns - 1 };
  return { width, height, field: { list, smallBoards } };
}

/** For a match of many seats, with `boards` besides the player's own. */
export function fieldLayout(window: Size, boards: number, panels: 1 | 2 = 2): BoardLayout {
  const withWell = (columns: number, well: number) => columns + (panels - 1) * (well + 2);
  const around = (columns: number, { rows, nameRow }: Measures) =>
    fieldAround(window, { columns, rows: rows - nameRow }, boards);
  const holds = (count: number, columns: number, measures: Measures) =>
    columns + LIST_COLUMNS.usual <= window.columns && around(columns, measures).field.smallBoards.length >= count;
  const measures = measuresFor(window, (each) =>
    holds(Math.min(boards, SMALL_BOARDS_BEFORE_GROWING), withWell(each.columns, each.well), each),
  );
  const { columns } = measures;
  const whole = holds(boards, panels * columns, measures) ? panels : 1;
  const well = holds(0, withWell(columns, measures.well), measures) ? measures.well : WIDTH;
  const used = whole === panels ? panels * columns : withWell(columns, well);
  if (used + LIST_COLUMNS.least > window.columns) return panelLayout(window, panels);
  return { measures, whole, well, ...around(used, measures) };
}
