import { itemAt, type LogEntry } from "@wellduel/engine";

function listsIn(value: unknown): number {
  return Array.isArray(value) ? value.reduce((sum: number, item) => sum + listsIn(item), 1) : 0;
}

/** A reader bounds the rows of garbage too, and under custom rules every clear may send a hundred. */
const ROWS_TO_A_LIST = 4;

/** A position takes about as much of the journal as one key for so many characters. */
const CHARACTERS_TO_A_LIST = 4;

function rowsIn(entry: LogEntry): number {
  if (entry[0] === "rows") return entry[3].length;
  return entry[0] === "attack" ? entry[2].flat().length : entry[0] === "send" ? entry[5].length : 0;
}

function sizeOfList(entry: LogEntry): number {
  if (entry[0] === "position" || entry[0] === "options")
    return Math.ceil(JSON.stringify(entry).length / CHARACTERS_TO_A_LIST);
  return Math.max(listsIn(entry), Math.ceil(rowsIn(entry) / ROWS_TO_A_LIST));
}

/**
 * Measures a growing log as a replay's reader does: each key counts as one, and so does each list of any other entry. A large
 * attack counts by its rows instead.
 */
export class LogMeter {
  #measured = 0;
  #size = 0;
  #lists = 0;
  readonly #entriesBySeat: number[];

  constructor(
    private readonly log: readonly LogEntry[],
    seats: number,
  ) {
    this.#entriesBySeat = new Array<number>(seats).fill(0);
  }

  get size(): number {
    this.#measure();
    return this.#size;
  }

  /** The part of its size that is not keys. */
  get lists(): number {
    this.#measure();
    return this.#lists;
  }

  /** The seat whose own keys and settings take up the most of it. */
  get busiestSeat(): number {
    this.#measure();
    return this.#entriesBySeat.indexOf(Math.max(...this.#entriesBySeat));
  }

  #measure(): void {
    for (; this.#measured < this.log.length; this.#measured++) {
      const entry = itemAt(this.log, this.#measured);
      const seat = entry[1];
      if (typeof seat === "number") this.#entriesBySeat[seat] = itemAt(this.#entriesBySeat, seat) + 1;
      const isKey = entry[0] === "press" || entry[0] === "release";
      const lists = isKey ? 0 : sizeOfList(entry);
      this.#lists += lists;
      this.#size += lists || 1;
    }
  }
}
