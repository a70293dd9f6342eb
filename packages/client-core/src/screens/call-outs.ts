import type { BoardView, Lock } from "@wellduel/engine";
import type { Clock } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";

const SHOWN_MS = 1600;

export interface CallOut {
  readonly lines: readonly string[];
  /** Differs between one call-out and the next. */
  readonly number: number;
}

function lockWords({ clears, match }: Text, lock: Lock, chain: number | undefined): string[] {
  return [
    lock.backToBack ? clears.backToBack + (chain ? ` ×${chain}` : "") : "",
    lock.spin === "none" || lock.kind === "T" ? clears.spins[lock.spin] : clears.spinOf(lock.kind),
    clears.lines[lock.cleared.length] ?? "",
    lock.combo > 1 ? clears.combo(lock.combo) : "",
    lock.allClear ? clears.allClear : "",
    lock.surge ? `${match.surge} +${lock.surge}` : "",
    lock.clutch ? clears.clutch : "",
  ].filter((words) => words !== "");
}

/** Labels such as "T-spin Double", each kept beside its board for long enough to be read. */
export class CallOuts {
  readonly #seats = new Map<
    number,
    { pieces: number; shown: { lock: Lock; chain: number | undefined; number: number; sinceMs: number } | null }
  >();

  constructor(private readonly clock: Clock) {}

  get showing(): number {
    let count = 0;
    for (const { shown } of this.#seats.values()) if (shown && this.clock.now() - shown.sinceMs < SHOWN_MS) count++;
    return count;
  }

  clear(): void {
    this.#seats.clear();
  }

  of({ seat, pieces, lastLock, chain }: BoardView, text: Text): CallOut | null {
    const nowMs = this.clock.now();
    const known = this.#seats.get(seat) ?? { pieces, shown: null };
    const notable = lastLock && (lastLock.cleared.length > 0 || lastLock.spin !== "none");
    if (pieces > known.pieces && notable) known.shown = { lock: lastLock, chain, number: pieces, sinceMs: nowMs };
    known.pieces = pieces;
    this.#seats.set(seat, known);
    if (!known.shown || nowMs - known.shown.sinceMs >= SHOWN_MS) return null;
    return { lines: lockWords(text, known.shown.lock, known.shown.chain), number: known.shown.number };
  }
}
