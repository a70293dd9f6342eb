import { type BoardView, hashBoards, itemAt, type Match } from "@wellduel/engine";
import { type BoardChange, encode, packState, type StateMessage, WATCHED_GAP_FRAMES } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import { changeOf } from "./board-change.ts";

/** The fewest frames between two states. Socket writes are a server's main cost. */
export const GAP_FRAMES = { plain: 1, echo: 7, spectator: WATCHED_GAP_FRAMES } as const;
/** A batch of keys is answered with a state, unless the last was sent fewer than this many frames ago. */
const ANSWER_GAP_FRAMES = 3;
/** An echoing client may run only so far past its last state, so it gets one this often even if nothing changed. */
const CONFIRM_FRAMES = 10;
/** With a hash this often, a client whose copy went wrong is right again within a second. */
const CHECK_FRAMES = 20;

interface FeedOptions {
  readonly gapFrames: number;
  /** For a client with local echo. */
  readonly inputs: { readonly seats: readonly number[]; readonly seq: number } | null;
  readonly epoch: number | undefined;
}

/** One state, written at most once in each form however many read it. */
export class EncodedState {
  #json: string | undefined;
  #compact: string | undefined;

  constructor(
    private readonly state: StateMessage,
    private readonly before: Parameters<typeof packState>[1],
  ) {}

  sendTo(client: Client, canWait?: boolean): void {
    if (client.compact) this.#compact ??= packState(this.state, this.before);
    else this.#json ??= encode(this.state);
    client.connection.send((client.compact ? this.#compact : this.#json) ?? "", canWait);
  }
}

/** A board as a feed last sent it, with the fields that a compact state is written against. */
interface SentBoard extends Pick<BoardChange, "rows" | "incoming" | "echo"> {
  readonly board: BoardView;
}

/** One stream of `state` messages: a complete one, then only what changed. Any number of readers may share it. */
export class Feed {
  readonly #viewer: { readonly echoes: readonly number[] };
  #sent: SentBoard[] = [];
  #revision = 0;
  #pieces = 0;
  #sentFrame: number;
  #checkedFrame: number;

  constructor(
    private readonly match: Match,
    private readonly options: FeedOptions,
    frame: number,
  ) {
    this.#viewer = { echoes: options.inputs?.seats ?? [] };
    this.#sentFrame = frame;
    this.#checkedFrame = frame;
    this.#readBoards();
  }

  /** When its next state is due, if the boards stay as they are. */
  get dueFrame(): number {
    const { gapFrames, inputs } = this.options;
    let revision = 0;
    let pieces = 0;
    for (const board of this.match.boards) {
      revision += board.revision;
      pieces += board.pieces;
    }
    if (inputs && pieces !== this.#pieces) return 0;
    if (revision !== this.#revision) return this.#sentFrame + gapFrames;
    return inputs ? this.#sentFrame + CONFIRM_FRAMES : Number.POSITIVE_INFINITY;
  }

  /** The boards as this feed last sent them, so that its later changes apply on top. */
  complete(frame: number): string {
    const boards = this.#sent.map(({ board, echo }) => ({ ...board, echo }));
    return encode({ type: "state", frame, boards, complete: true, epoch: this.options.epoch });
  }

  /** The next state, if one is due. `isAnswer`: its reader's stamps have just come. */
  poll(frame: number, isAnswer: boolean): EncodedState | null {
    const isDue = frame >= this.dueFrame || (isAnswer && frame - this.#sentFrame >= ANSWER_GAP_FRAMES);
    return isDue ? this.#next(frame, false) : null;
  }

  /** Whatever is unsent, due or not. */
  flush(frame: number): EncodedState | null {
    return this.#next(frame, true);
  }

  #next(frame: number, evenIfEmpty: boolean): EncodedState | null {
    const before = this.#sent;
    this.#readBoards();
    const boards: BoardChange[] = [];
    for (const { board, echo } of this.#sent) {
      const change = changeOf(itemAt(before, board.seat).board, board, echo);
      if (change) boards.push(change);
    }
    if (boards.length === 0 && !evenIfEmpty) return null;
    const isChecked = frame - this.#checkedFrame >= CHECK_FRAMES;
    this.#sentFrame = frame;
    if (isChecked) this.#checkedFrame = frame;
    const check = isChecked ? hashBoards(this.#sent.map(({ board }) => board)) : undefined;
    return new EncodedState({ type: "state", frame, boards, check }, before);
  }

  #readBoards(): void {
    const { match, options } = this;
    const seq = options.inputs?.seq ?? 0;
    this.#sent = match.viewFor(this.#viewer).map(({ board, prediction }) => ({
      board,
      rows: board.rows,
      incoming: board.incoming,
      echo: prediction
        ? { seq, frame: prediction.frame, dueFrames: prediction.dueFrames, motion: prediction.motion }
        : undefined,
    }));
    this.#revision = 0;
    this.#pieces = 0;
    for (const { revision, pieces } of match.boards) {
      this.#revision += revision;
      this.#pieces += pieces;
    }
  }
}
