import { type Cell, END_REASONS, HELD_KEYS, itemAt, KINDS, SPINS, STRATEGIES, WIDTH } from "@wellduel/engine";
import type { BoardChange, EchoState } from "../board.ts";
import type { StateMessage } from "../server-messages.ts";
import { DigitReader, DigitWriter } from "./digits.ts";
import { type Form, flag, letters, listOf, oneOf, orNull, record, signed, someOf, whole } from "./forms.ts";

export const STATE_MARK = "~";

/** Runs of rows that the reader already has, as a count and where they start; or a 0, and one row written out. */
const rows: Form<readonly string[]> = {
  write(to, after, before = []) {
    to.number(after.length);
    for (let y = 0; y < after.length; ) {
      const row = after[y] ?? "";
      const start = before[y] === row ? y : before.indexOf(row);
      let count = 0;
      while (start >= 0 && y + count < after.length && after[y + count] === before[start + count]) count++;
      to.number(count);
      if (count === 0) to.characters(row);
      else to.number(start);
      y += count || 1;
    }
  },
  read(from, before = []) {
    const after: string[] = [];
    for (const length = from.number(); after.length < length; ) {
      const count = from.number();
      const run = count === 0 ? [from.characters(WIDTH)] : before.slice(from.number()).slice(0, count);
      if (run.length < count) throw new RangeError("A run is of rows that never came");
      after.push(...run);
    }
    return after;
  },
};

/** The first in full, and each other by its offset from that, which is never more than 3 either way. */
const cells: Form<readonly Cell[]> = {
  write(to, all) {
    const first = itemAt(all, 0);
    to.number(first[0]);
    to.number(first[1]);
    for (const cell of all) if (cell !== first) to.number(7 * (cell[0] - first[0] + 3) + cell[1] - first[1] + 3);
  },
  read(from) {
    const [left, bottom] = [from.number(), from.number()];
    const offsets = [from.number(), from.number(), from.number()];
    return [[left, bottom], ...offsets.map((offset) => [left + Math.floor(offset / 7) - 3, bottom + (offset % 7) - 3])];
  },
};

const [kind, spin, deadline] = [oneOf(KINDS), oneOf(SPINS), orNull(whole)];

/** In both masks, what changes most comes first, where it costs the fewest digits. */
const motion = someOf<EchoState["motion"]>(
  {
    piece: orNull(record({ kind, facing: whole, x: signed, y: signed })),
    held: listOf(oneOf(HELD_KEYS)),
    repeatFrame: deadline,
    fallTick: deadline,
    lowestY: signed,
    lockFrame: deadline,
    softFrame: deadline,
    resetsLeft: whole,
    combo: whole,
    spin,
    guardFrame: signed,
    backToBack: flag,
    attackRemainder: whole,
    handling: record({ das: whole, arr: whole, soft: whole }),
  },
  true,
);

export type Fields = Omit<BoardChange, "seat" | "waiting">;

export const end = orNull(record({ frame: whole, reason: oneOf(END_REASONS) }));

const board = someOf<Fields>({
  piece: orNull(record({ kind, cells })),
  echo: record({ seq: whole, frame: whole, dueFrames: listOf(whole), motion }),
  score: whole,
  rows,
  next: letters,
  pieces: whole,
  lastLock: orNull(
    record({
      kind,
      cells,
      cleared: listOf(whole),
      spin,
      backToBack: flag,
      combo: whole,
      allClear: flag,
      attack: whole,
    }),
  ),
  lines: whole,
  attack: whole,
  incoming: rows,
  hold: orNull(kind),
  holdUsed: flag,
  nextFacings: listOf(whole),
  level: whole,
  end,
  target: orNull(whole),
  strategy: oneOf(STRATEGIES),
  isTargetChosen: flag,
  place: orNull(whole),
  knockouts: whole,
  knockedOutBy: orNull(whole),
});

const writer = new DigitWriter();

/** For a state that is not complete. `before` has, by seat, the boards as its reader has them. */
export function packState({ frame, check, boards }: StateMessage, before: readonly (Fields | undefined)[]): string {
  writer.start(STATE_MARK).number(frame);
  writer.number(check === undefined ? 0 : check + 1);
  for (const change of boards) {
    writer.number(change.seat);
    board.write(writer, change, before[change.seat]);
  }
  return writer.finish();
}

export function unpackState(text: string, before: readonly Fields[]): object {
  const from = new DigitReader(text);
  const [frame, check] = [from.number(), from.number()];
  const boards = [];
  while (!from.isDone) {
    const seat = from.number();
    boards.push(Object.assign({ seat }, board.read(from, before[seat])));
  }
  return { type: "state", frame, boards, ...(check > 0 && { check: check - 1 }) };
}
