import {
  type Cell,
  END_REASONS,
  type Handling,
  HELD_KEYS,
  INITIAL_KEYS,
  itemAt,
  KINDS,
  type Lock,
  SPINS,
  STRATEGIES,
  WIDTH,
} from "@wellduel/engine";
import type { BoardChange, EchoState } from "../board.ts";
import type { StateMessage } from "../server-messages.ts";
import { DigitReader, DigitWriter } from "./digits.ts";
import { type Form, type Forms, flag, letters, listOf, oneOf, orNull, record, signed, someOf, whole } from "./forms.ts";

export const STATE_MARK = "~";
export const FULL_STATE_MARK = "=";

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

type Motion = EchoState["motion"];
export type Fields = Omit<BoardChange, "seat" | "waiting">;

export const end = orNull(record({ frame: whole, reason: oneOf(END_REASONS) }));

const tenths: Form<number> = {
  write: (to, value) => to.number(Math.round(10 * value)),
  read: (from) => from.number() / 10,
};

/** The first release has only whole frames. */
const rounded: Form<number> = { ...whole, write: (to, value) => to.number(Math.round(value)) };

// In each mask, what changes most comes first, where it costs the fewest digits.
const MOST_CHANGED_MOTION = {
  piece: orNull(record({ kind, facing: whole, x: signed, y: signed })),
  held: listOf(oneOf(HELD_KEYS)),
  repeatFrame: deadline,
  fallTick: deadline,
  lowestY: signed,
};
const OTHER_MOTION = {
  lockFrame: deadline,
  softFrame: deadline,
  resetsLeft: whole,
  combo: whole,
  spin,
  guardFrame: signed,
  backToBack: flag,
  attackRemainder: whole,
};
const LOCK = {
  kind,
  cells,
  cleared: listOf(whole),
  spin,
  backToBack: flag,
  combo: whole,
  allClear: flag,
  attack: whole,
};

const echoWith = (motion: Form<Motion>) => record({ seq: whole, frame: whole, dueFrames: listOf(whole), motion });

/** A field that a form leaves out is not sent. */
const boardWith = (
  motion: Form<Motion>,
  lock: Form<Lock>,
  figures: Partial<Forms<Fields>>,
  last: Partial<Forms<Fields>> = {},
) =>
  someOf<Fields>({
    piece: orNull(record({ kind, cells })),
    echo: echoWith(motion),
    score: whole,
    rows,
    next: letters,
    pieces: whole,
    lastLock: orNull(lock),
    ...figures,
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
    ...last,
  });

const plainLock = record(LOCK);
const rareOfLock = someOf<Pick<Lock, "surge" | "clutch">>({ surge: whole, clutch: flag });
const fullLock: Form<Lock> = {
  write(to, lock) {
    plainLock.write(to, lock, undefined);
    rareOfLock.write(to, lock, undefined);
  },
  read: (from) => Object.assign({}, plainLock.read(from, undefined), rareOfLock.read(from, undefined)),
};

const releasedHandling = record({ das: rounded, arr: rounded, soft: rounded });
const fullHandling = someOf<Handling>({
  ...{ das: tenths, arr: tenths, soft: tenths, softFactor: whole, dasCut: tenths },
  ...{ keepCharge: flag, initialTurn: flag, initialHold: flag, guard: flag },
});

const releasedBoard = boardWith(
  someOf<Motion>({ ...MOST_CHANGED_MOTION, ...OTHER_MOTION, handling: releasedHandling }, true),
  plainLock,
  {},
);

const fullMotion = someOf<Motion>(
  {
    ...{ ...MOST_CHANGED_MOTION, presses: whole, repeatLead: whole, initialKeys: listOf(oneOf(INITIAL_KEYS)) },
    ...{ ...OTHER_MOTION, softLead: whole, keptTicks: whole, handling: fullHandling },
  } satisfies Forms<Motion>,
  true,
);
const fullFigures = { keys: whole, garbageCleared: whole, chain: whole };
const fullBoard = boardWith(fullMotion, fullLock, fullFigures);
/** Its further field is last, so it also reads what `fullBoard` wrote. */
const boardWithFaults = boardWith(fullMotion, fullLock, fullFigures, { faults: whole });

const writer = new DigitWriter();

/** By seat: the boards as a state's reader has them. */
type Before = readonly (Fields | undefined)[];

function pack(mark: string, form: Form<Fields>, { frame, check, boards }: StateMessage, before: Before): string {
  writer.start(mark).number(frame);
  writer.number(check === undefined ? 0 : check + 1);
  for (const change of boards) {
    writer.number(change.seat);
    form.write(writer, change, before[change.seat]);
  }
  return writer.finish();
}

/** For a state that is not complete, with the fields that the first release knows. */
export const packState = (state: StateMessage, before: Before) => pack(STATE_MARK, releasedBoard, state, before);

/** With every field, for a client that has the `practice` feature. */
export const packStateWithFaults = (state: StateMessage, before: Before) =>
  pack(FULL_STATE_MARK, boardWithFaults, state, before);

/** With every field but `faults`, for a client that has the `customRules` feature. */
export const packFullState = (state: StateMessage, before: Before) => pack(FULL_STATE_MARK, fullBoard, state, before);

export function unpackState(text: string, before: readonly Fields[]): object {
  const form = text.startsWith(STATE_MARK) ? releasedBoard : boardWithFaults;
  const from = new DigitReader(text);
  const [frame, check] = [from.number(), from.number()];
  const boards = [];
  while (!from.isDone) {
    const seat = from.number();
    boards.push(Object.assign({ seat }, form.read(from, before[seat])));
  }
  return { type: "state", frame, boards, ...(check > 0 && { check: check - 1 }) };
}
