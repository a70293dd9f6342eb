import type { BoardView, Standing } from "@wellduel/engine";
import type { BoardChange } from "@wellduel/protocol";

function isSameList<Item>(before: readonly Item[], after: readonly Item[]): boolean {
  if (before === after) return true;
  for (let index = 0; index < before.length; index++) if (before[index] !== after[index]) return false;
  return before.length === after.length;
}

const STANDING_FIELDS = ["target", "strategy", "isTargetChosen", "place", "knockouts", "knockedOutBy"] as const;

/** Null if all these fields are the same. */
export function changedFields<Fields>(
  before: Fields,
  after: Fields,
  names: readonly (keyof Fields)[],
): Partial<Fields> | null {
  let changed: Partial<Fields> | null = null;
  for (const name of names) {
    if (before[name] === after[name]) continue;
    changed ??= {};
    changed[name] = after[name];
  }
  return changed;
}

/**
 * The fields that differ. The others are undefined, which JSON leaves out; every change then has one shape, and that
 * saves 6% of a match's CPU. The engine shares a piece's placement, and replaces a lock and an end.
 */
export function changeOf(before: BoardView, after: BoardView, echo: BoardChange["echo"]): BoardChange | null {
  if (before === after && !echo) return null;
  const change = {
    seat: after.seat,
    rows: isSameList(before.rows, after.rows) ? undefined : after.rows,
    piece: before.piece === after.piece ? undefined : after.piece,
    next: before.next === after.next ? undefined : after.next,
    nextFacings: isSameList(before.nextFacings, after.nextFacings) ? undefined : after.nextFacings,
    hold: before.hold === after.hold ? undefined : after.hold,
    holdUsed: before.holdUsed === after.holdUsed ? undefined : after.holdUsed,
    incoming: isSameList(before.incoming, after.incoming) ? undefined : after.incoming,
    pieces: before.pieces === after.pieces ? undefined : after.pieces,
    lines: before.lines === after.lines ? undefined : after.lines,
    score: before.score === after.score ? undefined : after.score,
    level: before.level === after.level ? undefined : after.level,
    attack: before.attack === after.attack ? undefined : after.attack,
    keys: before.keys === after.keys ? undefined : after.keys,
    garbageCleared: before.garbageCleared === after.garbageCleared ? undefined : after.garbageCleared,
    chain: before.chain === after.chain ? undefined : after.chain,
    faults: before.faults === after.faults ? undefined : after.faults,
    lastLock: before.lastLock === after.lastLock ? undefined : after.lastLock,
    end: before.end === after.end ? undefined : after.end,
    echo,
  } satisfies Record<Exclude<keyof BoardChange, keyof Standing | "waiting">, unknown>;
  const standing = after.place === undefined ? null : changedFields(before, after, STANDING_FIELDS);
  if (standing) return Object.assign(change, standing);
  // The fields that are not named here change only with a lock.
  const { piece, pieces, hold, holdUsed, incoming, rows, next, score, level, end } = change;
  const isSame =
    piece === undefined &&
    pieces === undefined &&
    hold === undefined &&
    holdUsed === undefined &&
    !incoming &&
    !rows &&
    next === undefined &&
    score === undefined &&
    level === undefined &&
    end === undefined;
  return isSame && !echo && !change.nextFacings ? null : change;
}
