import type { Cancel, Clock, Limits, MatchResult } from "@wellduel/protocol";
import type { JournalWrite, RoomWrite } from "../storage/journal-tables.ts";
import type { FinishedMatch, RatingChanges } from "../storage/results.ts";
import type { Storage } from "../storage/storage.ts";
import type { LogBatch, RoomSnapshot } from "./snapshot.ts";

/** With the write itself, a crash loses less than a second. */
const BATCH_MS = 500;
/** A write that is out this long is a fault, though it may yet succeed. */
const SLOW_MS = 5000;

/** What the journal reads of a room. */
export interface Journalled {
  readonly code: string;
  snapshot(): RoomSnapshot;
  readonly round: {
    readonly id: string;
    readonly isRunning: boolean;
    readonly logLength: number;
    batchFrom(position: number): LogBatch;
  } | null;
}

interface Page {
  /** Null once it has closed. */
  room: Journalled | null;
  /** Counts of changes: made, and known to be stored. */
  changes: number;
  storedChanges: number;
  storedLog: { readonly match: string | null; readonly length: number };
}

interface Unstored {
  readonly finished: FinishedMatch;
  /** Called with null after each failure, and at last with the ratings. */
  onOutcome(changes: RatingChanges | null): void;
}

/** Writes rooms, their logs and their results behind the game's back: one transaction at a time, retried until it holds. */
export class Journal {
  readonly #pages = new Map<string, Page>();
  #unstored: Unstored[] = [];
  #failure: string | null = null;
  /** `#failure` may come from any use of the database. This is of the journal's own last write. */
  #lastWriteFailed = false;
  #writing: { readonly sinceMs: number; readonly done: Promise<void> } | null = null;
  #cancelTimer: Cancel | null = null;
  #unstoredSinceMs: number | null = null;
  #isClosed = false;

  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
    private readonly limits: Pick<Limits, "waitingResults" | "unstoredResults">,
    private readonly log: (line: string) => void,
  ) {}

  /** What is wrong, if anything is. */
  get problem(): string | null {
    const isSlow = this.#writing && this.clock.now() - this.#writing.sinceMs > SLOW_MS;
    return this.#failure ?? (isSlow ? `a write has taken over ${SLOW_MS / 1000} s` : null);
  }

  /** Results are coming faster than the disk takes them. One that takes none at all does not stop play. */
  get isBackedUp(): boolean {
    return this.#unstored.length >= this.limits.waitingResults && !this.#lastWriteFailed;
  }

  /** How long ago the oldest write that has not yet held was begun. */
  get lagMs(): number {
    return this.#unstoredSinceMs === null ? 0 : this.clock.now() - this.#unstoredSinceMs;
  }

  /** The room is no longer this server's to write, and neither are its results, which are returned. */
  forget(code: string): MatchResult[] {
    const dropped = this.#unstored.filter(({ finished }) => finished.code === code);
    this.#pages.delete(code);
    this.#unstored = this.#unstored.filter(({ finished }) => finished.code !== code);
    return dropped.map(({ finished }) => finished.result);
  }

  /** `storedLength` is how much of its round's log a recovered room already has in the journal. */
  changed(room: Journalled, storedLength = 0): void {
    this.#mark(room.code, room, storedLength);
  }

  closed(code: string): void {
    this.#mark(code, null, 0);
  }

  /** The caller has marked the room as changed, so that its end is written with the result. */
  store(finished: FinishedMatch, onOutcome: Unstored["onOutcome"]): void {
    this.#unstored.push({ finished, onOutcome });
    if (this.#lastWriteFailed && this.#unstored.length > this.limits.unstoredResults) this.#dropOneResult();
    // Not within the caller's step, which may still be changing the room.
    if (this.#failure === null) queueMicrotask(() => this.#write());
    else onOutcome(null);
    this.#schedule();
  }

  failed(error: unknown): void {
    const problem = error instanceof Error ? error.message : String(error);
    if (problem !== this.#failure)
      this.log(`Storage is failing: ${problem}. Play goes on, and results wait in memory.`);
    this.#failure = problem;
    this.#schedule();
  }

  /**
   * Writes everything as it stands at this call, and nothing after: closing the rooms must not erase them.
   * Returns whether it could.
   */
  async close(): Promise<boolean> {
    const { write } = this.#gather();
    this.#isClosed = true;
    this.#cancelTimer?.();
    await this.#writing?.done;
    try {
      await this.storage.call("writeJournal", write);
      return true;
    } catch (error) {
      this.failed(error);
      for (const { finished } of this.#unstored)
        this.log(`Stopping without storing this result: ${JSON.stringify(finished.result)}`);
      return false;
    }
  }

  /** The newest unrated one, or else the newest. */
  #dropOneResult(): void {
    const index = this.#unstored.findLastIndex(({ finished }) => !finished.rated);
    for (const { finished } of this.#unstored.splice(index, 1))
      this.log(`Storage is failing, and too many results wait. This one is lost: ${JSON.stringify(finished.result)}`);
  }

  #mark(code: string, room: Journalled | null, storedLength: number): void {
    const storedLog = { match: room?.round?.id ?? null, length: storedLength };
    const page = this.#pages.get(code) ?? { room, changes: 0, storedChanges: 0, storedLog };
    page.room = room;
    page.changes++;
    this.#pages.set(code, page);
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isClosed) return;
    this.#cancelTimer ??= this.clock.after(BATCH_MS, () => {
      this.#cancelTimer = null;
      this.#write();
    });
  }

  #gather(): { write: JournalWrite; onStored(changes: readonly RatingChanges[]): void } {
    const rooms: RoomWrite[] = [];
    const marks: (() => void)[] = [];
    for (const [code, page] of this.#pages) {
      const { room, changes, storedChanges, storedLog } = page;
      const round = room?.round;
      if (changes === storedChanges && !round?.isRunning) continue;
      const match = round?.id ?? null;
      const position = match === storedLog.match ? storedLog.length : 0;
      const length = round?.logLength ?? 0;
      const log = round ? { position, batch: JSON.stringify(round.batchFrom(position)) } : undefined;
      rooms.push({
        code,
        match,
        log,
        ...(changes !== storedChanges && { snapshot: room && JSON.stringify(room.snapshot()) }),
      });
      marks.push(() => {
        Object.assign(page, { storedChanges: changes, storedLog: { match, length } });
        if (!page.room && page.changes === changes && this.#pages.get(code) === page) this.#pages.delete(code);
      });
    }
    const results = [...this.#unstored];
    const onStored = (changes: readonly RatingChanges[]) => {
      for (const mark of marks) mark();
      const [awaited, written] = [new Set(this.#unstored), new Set(results)];
      this.#unstored = this.#unstored.filter((each) => !written.has(each));
      for (const [index, each] of results.entries()) if (awaited.has(each)) each.onOutcome(changes[index] ?? []);
    };
    return { write: { rooms, results: results.map(({ finished }) => finished) }, onStored };
  }

  #write(): void {
    if (this.#writing || this.#isClosed) return;
    const { write, onStored } = this.#gather();
    if (write.rooms.length + write.results.length === 0 && this.#failure === null) return;
    const stored = (changes: RatingChanges[]) => {
      if (this.#failure !== null) this.log("Storage works again.");
      this.#failure = null;
      this.#lastWriteFailed = false;
      this.#unstoredSinceMs = null;
      onStored(changes);
    };
    const notStored = (error: unknown) => {
      this.failed(error);
      this.#lastWriteFailed = true;
      for (const { onOutcome } of this.#unstored) onOutcome(null);
    };
    const next = () => {
      this.#writing = null;
      if (this.#unstored.length > 0 && this.#failure === null) this.#write();
      else this.#schedule();
    };
    this.#unstoredSinceMs ??= this.clock.now();
    this.#writing = {
      sinceMs: this.clock.now(),
      done: this.storage.call("writeJournal", write).then(stored, notStored).then(next),
    };
    this.#schedule();
  }
}
