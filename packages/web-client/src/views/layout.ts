/** In cells, as match.css lays a board out. */
export const SIDE_COLUMNS = 3.6;
export const FULL_COLUMNS = 19.2;
export const SLIM_COLUMNS = 15;
export const ROWS = 23.8;
/** A smaller form is used only where it makes the cells this much larger. */
const WORTH_IT = 1.2;

/** `full`: all boards alike. `inset`: the opponent is drawn small, beside the player's well. `slim`: no hold or counts. */
type Form = "full" | "inset" | "slim";

export interface Box {
  readonly width: number;
  readonly height: number;
}

/** The form, and the largest whole number of device pixels a cell, at which boards fit a box. */
export function layoutOf(boards: number, own: number, { width, height }: Box): { form: Form; size: number } {
  const cellFor = (columns: number) => Math.min(width / columns, height / ROWS);
  const full = cellFor(boards * FULL_COLUMNS);
  const smaller =
    own === 1
      ? { form: "inset" as const, cell: cellFor(FULL_COLUMNS) }
      : { form: "slim" as const, cell: cellFor(boards * SLIM_COLUMNS) };
  const { form, cell } =
    boards > 1 && own < 2 && smaller.cell > full * WORTH_IT ? smaller : { form: "full" as const, cell: full };
  return { form, size: Math.max(3, Math.floor(cell * devicePixelRatio)) };
}
