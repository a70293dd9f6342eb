import type { StateMessage } from "../server-messages.ts";
import { OVERVIEW_MARK, unpackOverview } from "./overview.ts";
import { type Fields, FULL_STATE_MARK, STATE_MARK, unpackState } from "./state.ts";

export const isCompactState = (text: string) => [FULL_STATE_MARK, STATE_MARK, OVERVIEW_MARK].includes(text.charAt(0));

/** One connection's memory of the boards, which compact states are written against. An overview has its own. */
export class StateMemory {
  #boards: Fields[] = [];
  #overview: Pick<Fields, "rows">[] = [];

  /** Call it with every state, compact or not. */
  note({ boards, complete, overview }: StateMessage): void {
    if (complete) [this.#boards, this.#overview] = [[], []];
    for (const change of boards) {
      if (!overview) this.#boards[change.seat] = { ...this.#boards[change.seat], ...change };
      if ((overview || complete) && change.rows) this.#overview[change.seat] = { rows: change.rows };
    }
  }

  unpack(text: string): object {
    return text.startsWith(OVERVIEW_MARK) ? unpackOverview(text, this.#overview) : unpackState(text, this.#boards);
  }
}
