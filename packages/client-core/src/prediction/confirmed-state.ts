import { hashBoards } from "@wellduel/engine";
import {
  type EchoState,
  type SmallBoard,
  type StateMessage,
  smallBoard,
  smallBoardOf,
  type WholeBoard,
  wholeBoard,
} from "@wellduel/protocol";

/** The boards as the server last sent them. A board is replaced when it changes, never edited. */
export class ConfirmedState {
  frame = 0;
  /** By seat. With many seats it has only the followed boards, and holes for the others. */
  boards: readonly WholeBoard[] = [];
  /** The seats of `boards`, in the server's order: a player's own, and then their target. */
  followed: readonly number[] = [];
  /** By seat: every board of a match of many seats, a few times a second. A seat that does not play is a hole. */
  smallBoards: readonly SmallBoard[] = [];
  echoes = new Map<number, EchoState>();

  /** Returns false if the copy can no longer be trusted, and a complete state is needed. */
  apply(state: StateMessage): boolean {
    if (state.overview) return this.#applyOverview(state);
    const followed = state.followed ?? (state.complete ? state.boards.map(({ seat }) => seat) : this.followed);
    const boards: WholeBoard[] = [];
    const echoes = new Map<number, EchoState>();
    for (const seat of followed) {
      const before = state.complete ? undefined : this.boards[seat];
      const change = state.boards.find((each) => each.seat === seat);
      const { echo, ...fields } = change ?? {};
      const board = before ? (change ? { ...before, ...fields } : before) : wholeBoard.safeParse(fields).data;
      if (!board) return false;
      boards[seat] = board;
      if (echo) echoes.set(seat, echo);
    }
    if (!state.followed && state.boards.some(({ seat }) => !boards[seat])) return false;
    if (state.complete && !this.#startOverview(state, boards)) return false;
    Object.assign(this, { frame: state.frame, boards, followed, echoes });
    const inStep = [...echoes].every(([seat, { dueFrames }]) => dueFrames.length === boards[seat]?.incoming.length);
    return (
      inStep &&
      (state.check === undefined || state.check === hashBoards(followed.flatMap((seat) => boards[seat] ?? [])))
    );
  }

  /** Only a match of many seats names the boards that are followed, and has an overview. */
  #startOverview(state: StateMessage, followed: readonly WholeBoard[]): boolean {
    const smallBoards: SmallBoard[] = [];
    for (const fields of state.followed ? state.boards : []) {
      const whole = followed[fields.seat];
      const small = whole ? smallBoardOf(whole) : smallBoard.safeParse(fields).data;
      if (!small) return false;
      smallBoards[fields.seat] = small;
    }
    this.smallBoards = smallBoards;
    return true;
  }

  #applyOverview({ frame, boards }: StateMessage): boolean {
    const smallBoards = this.smallBoards.slice();
    for (const change of boards) {
      const before = smallBoards[change.seat];
      if (!before) return false;
      smallBoards[change.seat] = { ...before, ...change };
    }
    this.frame = Math.max(this.frame, frame);
    this.smallBoards = smallBoards;
    return true;
  }
}
