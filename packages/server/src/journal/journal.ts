import type { Match } from "@wellduel/engine";
import type { Cancel, Clock, Limits, MatchResult } from "@wellduel/protocol";
import { packLog } from "@wellduel/protocol/replay";
import type { JournalWrite, RoomWrite } from "../storage/journal-tables.ts";
import type { FinishedMatch, RatingChanges, ResultChanges } from "../storage/results.ts";
import type { Storage } from "../storage/storage.ts";
import type { LogBatch, RoomSnapshot } from "./snapshot.ts";

/** With the write itself, a crash loses less than a second. */
const BATCH_MS = 500;
/** A write that takes this long is a fault, though it may yet succeed. */
const SLOW_MS = 5000;

interface LiveLog {
  readonly isRunning: boolean;
  readonly frame: number;
  readonly match: Pick<Match, "log" | "boards">;
}

function batchFrom({ frame, match: { log, boards } }: LiveLog, position: number): LogBatch {
  return {
    entries: packLog(log.slice(position), boards.length),
    clock: frame,
    boards: boards.map((board) => board.frame),
  };
}

/** What the journal reads of a room. */
export interface JournalledRoom {
  readonly code: string;
  snapshot(): RoomSnapshot;
  readonly match: { readonly id: string; readonly hosted: LiveLog } | null;
}

/** How much of one room is stored. */
interface Progress {
  /** Null once it has closed. */
  room: JournalledRoom | null;
  /** Counts of changes: made, and known to be stored. */
  changes: number;
  storedChanges: number;
  storedLog: { readonly match: string | null; readonly length: number };
}

interface PendingResult {
  readonly finished: FinishedMatch;
  /** Called with null after each failure, and at last with the ratings. */
  onOutcome(changes: RatingChanges | null): void;
}

/** Writes rooms, their logs and their results in the background: one transaction at a time, retried until it commits. */
export class Journal {
  readonly #rooms = new Map<string, Progress>();
  #unstored: PendingResult[] = [];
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

  /** Results are coming faster than the disk takes them. A disk whose writes fail does not count: play goes on. */
  get isBackedUp(): boolean {
    return this.#unstored.length >= this.limits.waitingResults && !this.#lastWriteFailed;
  }

  /** How long ago the oldest write that has not yet committed was begun. */
  get lagMs(): number {
    return this.#unstoredSinceMs === null ? 0 : this.clock.now() - this.#unstoredSinceMs;
  }

  /** Stops writing a room, which another node now owns. Returns its results that were not stored. */
  forget(code: string): MatchResult[] {
    const dropped = this.#unstored.filter(({ finished }) => finished.code === code);
    this.#rooms.delete(code);
    this.#unstored = this.#unstored.filter(({ finished }) => finished.code !== code);
    return dropped.map(({ finished }) => finished.result);
  }

  /** `storedLength` is how much of its match's log a recovered room already has in the journal. */
  changed(room: JournalledRoom, storedLength?: number): void {
    this.#mark(room.code, room, storedLength);
  }

  closed(code: string): void {
    this.#mark(code, null);
  }

  /** The caller has marked the room as changed, so that its end is written with the result. */
  store(finished: FinishedMatch, onOutcome: PendingResult["onOutcome"]): void {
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
    const { write } = this.#collect();
    this.#isClosed = true;
    this.#cancelTimer?.();
    await this.#writing?.done;
    try {
      this.#logTournamentFaults(write, await this.storage.call("writeJournal", write));
      return true;
    } catch (error) {
      this.failed(error);
      for (const { finished } of this.#unstored)
        this.log(`Stopping without storing this result: ${JSON.stringify(finished.result)}`);
      return false;
    }
  }

  #logTournamentFaults({ results }: JournalWrite, changes: readonly ResultChanges[]): void {
    for (const [index, { result, pairing }] of results.entries()) {
      const fault = changes[index]?.tournamentFault;
      if (fault)
        this.log(`Match ${result.match} is stored, but tournament ${pairing?.code} could not count it: ${fault}`);
    }
  }

  /** The newest unrated one, or else the newest. */
  #dropOneResult(): void {
    const index = this.#unstored.findLastIndex(({ finished }) => !finished.rated);
    for (const { finished } of this.#unstored.splice(index, 1))
      this.log(`Storage is failing, and too many results wait. This one is lost: ${JSON.stringify(finished.result)}`);
  }

  #mark(code: string, room: JournalledRoom | null, storedLength?: number): void {
    const storedLog = { match: room?.match?.id ?? null, length: storedLength ?? 0 };
    const progress = this.#rooms.get(code) ?? { room, changes: 0, storedChanges: 0, storedLog };
    if (storedLength !== undefined) progress.storedLog = storedLog;
    progress.room = room;
    progress.changes++;
    this.#rooms.set(code, progress);
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isClosed) return;
    this.#cancelTimer ??= this.clock.after(BATCH_MS, () => {
      this.#cancelTimer = null;
      this.#write();
    });
  }

  #collect(): { write: JournalWrite; onStored(changes: readonly ResultChanges[]): void } {
    const rooms: RoomWrite[] = [];
    const marks: (() => void)[] = [];
    for (const [code, progress] of this.#rooms) {
      const { room, changes, storedChanges, storedLog } = progress;
      const live = room?.match?.hosted;
      if (changes === storedChanges && !live?.isRunning) continue;
      const match = room?.match?.id ?? null;
      const position = match === storedLog.match ? storedLog.length : 0;
      const length = live?.match.log.length ?? 0;
      const log = live ? { position, batch: JSON.stringify(batchFrom(live, position)) } : undefined;
      rooms.push({
        code,
        match,
        log,
        ...(changes !== storedChanges && { snapshot: room && JSON.stringify(room.snapshot()) }),
      });
      marks.push(() => {
        Object.assign(progress, { storedChanges: changes, storedLog: { match, length } });
        if (!progress.room && progress.changes === changes && this.#rooms.get(code) === progress)
          this.#rooms.delete(code);
      });
    }
    const results = [...this.#unstored];
    const onStored = (changes: readonly ResultChanges[]) => {
      for (const mark of marks) mark();
      const [awaited, written] = [new Set(this.#unstored), new Set(results)];
      this.#unstored = this.#unstored.filter((each) => !written.has(each));
      for (const [index, each] of results.entries())
        if (awaited.has(each)) each.onOutcome(changes[index]?.ratings ?? []);
    };
    return { write: { rooms, results: results.map(({ finished }) => finished) }, onStored };
  }

  #write(): void {
    if (this.#writing || this.#isClosed) return;
    const { write, onStored } = this.#collect();
    if (write.rooms.length + write.results.length === 0 && this.#failure === null) return;
    const stored = (changes: ResultChanges[]) => {
      if (this.#failure !== null) this.log("Storage works again.");
      this.#failure = null;
      this.#lastWriteFailed = false;
      this.#unstoredSinceMs = null;
      this.#logTournamentFaults(write, changes);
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
