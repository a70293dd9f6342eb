import { type BoardView, hashBoards, itemAt, type Match } from "@wellduel/engine";
import { type BoardChange, HEARTBEAT_FRAMES, packFullState, packState, packStateWithFaults } from "@wellduel/protocol";
import { changeOf } from "./board-change.ts";
import { EncodedState, type Packs } from "./encoded-state.ts";
import type { Overview } from "./overview.ts";

/** A reader has predicted its own moves, so at any pace they wait for the answer to its next batch. */
const OWN_GAP_FRAMES = HEARTBEAT_FRAMES + 1;
/** A batch of keys is answered with a state, unless the last was sent fewer than this many frames ago. */
const ANSWER_GAP_FRAMES = 3;
/** An echoing client may run only so far past its last state, so it gets one this often even if nothing changed. */
const CONFIRM_FRAMES = 10;
/** With a hash this often, a client whose copy went wrong is right again within a second. */
const CHECK_FRAMES = 20;

const PACKS: Packs = { released: packState, customRules: packFullState, practice: packStateWithFaults };

interface FeedOptions {
  /** The fewest frames between two states, at the present pace. */
  gapFrames(): number;
  /** For a client with local echo. */
  readonly inputs: { readonly seats: readonly number[]; readonly seq: number } | null;
  readonly epoch: number | undefined;
}

/** A board as a feed last sent it, with the fields that a compact state is written against. */
interface SentBoard extends Pick<BoardChange, "rows" | "incoming" | "echo"> {
  readonly board: BoardView;
}

/** A reader that only merges fields would otherwise go on showing the piece of a board that it no longer follows. */
function unfollowed(before: readonly number[], after: readonly number[]): BoardChange[] {
  return before.filter((seat) => !after.includes(seat)).map((seat) => ({ seat, piece: null }));
}

/** One stream of `state` messages about a few boards: a complete one, then only what changed. Any number of readers may share it. */
export class Feed {
  #viewer: { readonly echoes: readonly number[]; readonly seats: readonly number[] };
  /** By seat, for `#sentSeats`. */
  #sent: SentBoard[] = [];
  /** The seats of `#sent`. They differ from the viewer's until the next state says so. */
  #sentSeats: readonly number[] = [];
  /** Sums over the boards as last sent: of those that the reader predicts, of the others, and of all. */
  #ownRevision = 0;
  #otherRevision = 0;
  #pieces = 0;
  #sentFrame: number;
  #checkedFrame: number;

  constructor(
    private readonly match: Match,
    seats: readonly number[],
    private readonly options: FeedOptions,
    frame: number,
  ) {
    this.#viewer = { echoes: options.inputs?.seats ?? [], seats };
    this.#sentFrame = frame;
    this.#checkedFrame = frame;
    this.#readBoards();
  }

  /** The boards that it follows. */
  get seats(): readonly number[] {
    return this.#viewer.seats;
  }

  /** When its next state is due, if the boards stay as they are. */
  get dueFrame(): number {
    const { gapFrames, inputs } = this.options;
    if (this.seats !== this.#sentSeats) return 0;
    let ownRevision = 0;
    let otherRevision = 0;
    let pieces = 0;
    for (const seat of this.seats) {
      const board = itemAt(this.match.boards, seat);
      if (inputs?.seats.includes(seat)) ownRevision += board.revision;
      else otherRevision += board.revision;
      pieces += board.pieces;
    }
    if (inputs && pieces !== this.#pieces) return 0;
    if (otherRevision !== this.#otherRevision) return this.#sentFrame + gapFrames();
    if (ownRevision !== this.#ownRevision) return this.#sentFrame + OWN_GAP_FRAMES;
    return inputs ? this.#sentFrame + CONFIRM_FRAMES : Number.POSITIVE_INFINITY;
  }

  follow(seats: readonly number[]): void {
    this.#viewer = { ...this.#viewer, seats };
  }

  /** The boards as this feed and the overview last sent them, so that the later changes of each apply on top. */
  complete(frame: number, overview: Overview | null): Pick<EncodedState, "sendTo"> {
    const followed = this.#sentSeats;
    const whole = (seat: number) => ({ ...itemAt(this.#sent, seat).board, echo: itemAt(this.#sent, seat).echo });
    const boards = overview?.boards.map((small) => (followed.includes(small.seat) ? whole(small.seat) : small));
    const state = { type: "state", frame, boards: boards ?? followed.map(whole), complete: true } as const;
    const encoded = new EncodedState({
      ...state,
      epoch: this.options.epoch,
      followed: overview ? [...followed] : undefined,
    });
    return {
      sendTo(client) {
        encoded.sendTo(client);
        // The overview's next changes are to the followed boards as it last sent them, which this state left out. A plain
        // client is not sent those, since it may merge them over the newer ones.
        if (overview && client.compact) client.connection.send(overview.stateOf(followed, frame));
        else overview?.repeat(followed);
      },
    };
  }

  /** The followed boards as last sent, for a reader who followed these others until now. */
  followed(frame: number, seatsBefore: readonly number[]): EncodedState {
    const followed = [...this.#sentSeats];
    const boards = [...followed.map((seat) => itemAt(this.#sent, seat).board), ...unfollowed(seatsBefore, followed)];
    return new EncodedState({ type: "state", frame, boards, followed });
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
    const seatsBefore = this.#sentSeats;
    const { seats } = this;
    this.#readBoards();
    const boards: BoardChange[] = [];
    for (const seat of seats) {
      const { board, echo } = itemAt(this.#sent, seat);
      const earlier = (seats === seatsBefore || seatsBefore.includes(seat)) && before[seat];
      const change = earlier ? changeOf(earlier.board, board, echo) : { ...board, echo };
      if (change) boards.push(change);
    }
    if (boards.length === 0 && !evenIfEmpty && seats === seatsBefore) return null;
    const isChecked = frame - this.#checkedFrame >= CHECK_FRAMES;
    this.#sentFrame = frame;
    if (isChecked) this.#checkedFrame = frame;
    const check = isChecked ? hashBoards(seats.map((seat) => itemAt(this.#sent, seat).board)) : undefined;
    if (seats === seatsBefore) return new EncodedState({ type: "state", frame, boards, check }, PACKS, before);
    boards.push(...unfollowed(seatsBefore, seats));
    return new EncodedState({ type: "state", frame, boards, check, followed: [...seats] });
  }

  #readBoards(): void {
    const { match, options } = this;
    const seq = options.inputs?.seq ?? 0;
    this.#sent = new Array(match.boards.length);
    this.#sentSeats = this.seats;
    this.#ownRevision = 0;
    this.#otherRevision = 0;
    this.#pieces = 0;
    for (const { board, prediction } of match.viewFor(this.#viewer)) {
      const echo = prediction
        ? { seq, frame: prediction.frame, dueFrames: prediction.dueFrames, motion: prediction.motion }
        : undefined;
      this.#sent[board.seat] = { board, rows: board.rows, incoming: board.incoming, echo };
      const { revision } = itemAt(match.boards, board.seat);
      if (echo) this.#ownRevision += revision;
      else this.#otherRevision += revision;
      this.#pieces += board.pieces;
    }
  }
}
