import { WIDTH } from "@wellduel/engine";
import type { SmallBoard } from "../board.ts";
import type { StateMessage } from "../server-messages.ts";
import { DigitReader, DigitWriter } from "./digits.ts";
import { type Form, orNull, someOf, whole } from "./forms.ts";
import { end } from "./state.ts";

export const OVERVIEW_MARK = "^";

/** Every row can be written as a change to one of these, or to a row that the reader has. */
const PLAIN_ROWS = [".".repeat(WIDTH), "G".repeat(WIDTH)];

function differences(base: string, row: string): number[] {
  const columns = [];
  for (let x = 0; x < WIDTH; x++) if (base[x] !== row[x]) columns.push(x);
  return columns;
}

const CELLS = ".GIOTSZJL";

/**
 * A count of rows, and then steps, each a number that names a source: a plain row, or after those one that the reader has.
 * An odd step is followed by how many rows to copy from there. An even one is followed by the cells in which one row
 * differs from it: how many, and each one's column and content in a number.
 */
const rows: Form<readonly string[]> = {
  write(to, after, before = []) {
    const sources = [...PLAIN_ROWS, ...before];
    to.number(after.length);
    for (let y = 0, next = PLAIN_ROWS.length; y < after.length; ) {
      const row = after[y] ?? "";
      const start = sources[next] === row ? next : sources.indexOf(row);
      let count = 0;
      while (start >= 0 && y + count < after.length && after[y + count] === sources[start + count]) count++;
      y += count || 1;
      if (count > 0) {
        to.number(2 * start + 1);
        to.number(count);
        next = start + count;
        continue;
      }
      // A row is most like the one after the last source, or a little higher if rows between were cleared.
      const candidates = [0, 1, next, next + 1, next + 2].filter((index) => index < sources.length);
      const changes = candidates.map((index) => ({ index, columns: differences(sources[index] ?? "", row) }));
      const { index, columns } = changes.reduce((best, each) =>
        each.columns.length < best.columns.length ? each : best,
      );
      to.number(2 * index);
      to.number(columns.length);
      for (const x of columns) to.number(CELLS.indexOf(row.charAt(x)) * WIDTH + x);
      if (index >= PLAIN_ROWS.length) next = index + 1;
    }
  },
  read(from, before = []) {
    const sources = [...PLAIN_ROWS, ...before];
    const after: string[] = [];
    for (const length = from.number(); after.length < length; ) {
      const [step, count] = [from.number(), from.number()];
      const copied = sources.slice(step >> 1, (step >> 1) + (step % 2 === 1 ? count : 1));
      const cells = [...(copied[0] ?? "")];
      if (copied.length === 0) throw new RangeError("A step is from a row that never came");
      for (let left = step % 2 === 1 ? 0 : count; left > 0; left--) {
        const cell = from.number();
        cells[cell % WIDTH] = CELLS.charAt(Math.floor(cell / WIDTH));
      }
      after.push(...(step % 2 === 1 ? copied : [cells.join("")]));
    }
    return after;
  },
};

type Fields = Partial<Omit<SmallBoard, "seat">>;

const board = someOf<Fields>({
  rows,
  pieces: whole,
  lines: whole,
  waiting: whole,
  target: orNull(whole),
  knockouts: whole,
  knockedOutBy: orNull(whole),
  place: orNull(whole),
  end,
});

const writer = new DigitWriter();

/** `before` has, by seat, the boards as the last overview left them. */
export function packOverview({ frame, boards }: StateMessage, before: readonly (Fields | undefined)[]): string {
  writer.start(OVERVIEW_MARK).number(frame);
  for (const change of boards) {
    writer.number(change.seat);
    board.write(writer, change, before[change.seat]);
  }
  return writer.finish();
}

export function unpackOverview(text: string, before: readonly Fields[]): object {
  const from = new DigitReader(text);
  const frame = from.number();
  const boards = [];
  while (!from.isDone) {
    const seat = from.number();
    boards.push(Object.assign({ seat }, board.read(from, before[seat])));
  }
  return { type: "state", frame, boards, overview: true };
}
