import { hashBoards } from "@wellduel/engine";
import { type EchoState, type StateMessage, type WholeBoard, wholeBoard } from "@wellduel/protocol";

/** The boards as the server last sent them. */
export class ConfirmedState {
  frame = 0;
  /** By seat. A board is replaced when it changes, never edited. */
  boards: readonly WholeBoard[] = [];
  echoes = new Map<number, EchoState>();

  /** Returns false if the copy can no longer be trusted, and a complete state is needed. */
  apply(state: StateMessage): boolean {
    const boards = state.complete ? [] : [...this.boards];
    const echoes = new Map<number, EchoState>();
    for (const { echo, ...fields } of state.boards) {
      const before = boards[fields.seat];
      const board = before ? { ...before, ...fields } : wholeBoard.safeParse(fields).data;
      if (!board || fields.seat > boards.length) return false;
      boards[fields.seat] = board;
      if (echo) echoes.set(fields.seat, echo);
    }
    this.frame = state.frame;
    this.boards = boards;
    this.echoes = echoes;
    const inStep = [...echoes].every(([seat, { dueFrames }]) => dueFrames.length === boards[seat]?.incoming.length);
    return inStep && (state.check === undefined || state.check === hashBoards(boards));
  }
}
