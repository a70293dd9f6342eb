import { type BoardView, FRAMES_PER_SECOND, itemAt, type Match } from "@wellduel/engine";
import { encode, packOverview, type SmallBoard, smallBoardOf } from "@wellduel/protocol";
import { changedFields } from "./board-change.ts";
import { EncodedState } from "./encoded-state.ts";

/** Everyone gets every board, so a larger field is sent less often. Its boards are drawn smaller, too. */
const statesPerSecond = (boards: number) => (boards <= 12 ? 4 : boards <= 40 ? 3 : 2);

const FIELDS = ["rows", "pieces", "lines", "waiting", "target", "knockouts", "knockedOutBy", "place", "end"] as const;

/** The stacks and standings of all the boards of a match of many seats: one stream of states, which everyone shares. */
export class Overview {
  readonly #gapFrames: number;
  /** By seat, as last sent. */
  #sent: SmallBoard[] = [];
  readonly #seatsToRepeat = new Set<number>();
  #dueFrame = 0;

  constructor(private readonly match: Match) {
    this.#gapFrames = FRAMES_PER_SECOND / statesPerSecond(match.standings.playing.length);
    for (const view of this.#views) this.#sent[view.seat] = smallBoardOf(view);
  }

  get dueFrame(): number {
    return this.#dueFrame;
  }

  /** As last sent, in the order of their seats. */
  get boards(): SmallBoard[] {
    return this.#sent.flat();
  }

  /** These boards as last sent. */
  stateOf(seats: readonly number[], frame: number): string {
    return encode({ type: "state", frame, boards: seats.map((seat) => itemAt(this.#sent, seat)), overview: true });
  }

  /** The next state has every field of these boards, changed or not. */
  repeat(seats: readonly number[]): void {
    for (const seat of seats) this.#seatsToRepeat.add(seat);
  }

  /** Null if nothing has changed. */
  next(frame: number): EncodedState | null {
    const before = this.#sent;
    this.#dueFrame = frame + this.#gapFrames;
    this.#sent = [];
    const boards = this.#views.flatMap((view) => {
      const small = smallBoardOf(view);
      this.#sent[view.seat] = small;
      if (this.#seatsToRepeat.delete(view.seat)) return small;
      const changed = changedFields(itemAt(before, view.seat), small, FIELDS);
      return changed ? { seat: view.seat, ...changed } : [];
    });
    return boards.length > 0
      ? new EncodedState({ type: "state", frame, boards, overview: true }, { released: packOverview }, before)
      : null;
  }

  get #views(): BoardView[] {
    return this.match.viewFor({ echoes: [] }).map(({ board }) => board);
  }
}
