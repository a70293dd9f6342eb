import { FRAME_MS } from "@wellduel/protocol";
import { median, percentile } from "../../common/figures.ts";
import type { MadeMove } from "./playback.ts";
import { MOVE_KINDS, type MoveKind, placeOf } from "./recording.ts";
import type { ShownBoard } from "./server-under-test.ts";

/** In milliseconds, from a move to the screen. A kind of move that was not timed is missing. */
export type DelayFigures = Partial<Record<MoveKind | "all", { count: number; median: number; p99: number }>>;

/** The delays of the moves that one kind of viewer was shown. */
export class Delays {
  #samples: { readonly kind: MoveKind; readonly receivedMs: number; readonly shownMs: number }[] = [];

  /** `random` is from 0 to 1. */
  constructor(private readonly random: () => number = Math.random) {}

  /** For one viewer of one board. Call what it returns whenever the viewer's client has that board to draw. */
  follow(made: readonly MadeMove[]): (board: ShownBoard, nowMs: number) => void {
    let seen = 0;
    return (board, nowMs) => {
      const moves = made.slice(seen, countShown(made, seen, board));
      seen += moves.length;
      // A display is not in step with the player's, so its next frame is equally likely to be anywhere in a frame's time.
      const waitMs = this.random() * FRAME_MS;
      for (const { move, madeMs } of moves)
        if (board.piece !== undefined || move.kind === "drop")
          this.#samples.push({ kind: move.kind, receivedMs: nowMs - madeMs, shownMs: nowMs - madeMs + waitMs });
    };
  }

  clear(): void {
    this.#samples = [];
  }

  /** Until the client had them, without the wait for its display. */
  get dropsReceivedMs(): number[] {
    return this.#samples.filter(({ kind }) => kind === "drop").map(({ receivedMs }) => receivedMs);
  }

  get figures(): DelayFigures {
    const figures: DelayFigures = {};
    for (const name of ["all", ...MOVE_KINDS] as const) {
      const values = this.#samples.filter(({ kind }) => name === "all" || kind === name).map(({ shownMs }) => shownMs);
      if (values.length > 0)
        figures[name] = { count: values.length, median: median(values), p99: percentile(values, 99) };
    }
    return figures;
  }
}

/** How many moves the board is known to have had. If its piece is nowhere that the player had it, only its locks count. */
function countShown(made: readonly MadeMove[], seen: number, { pieces, piece }: ShownBoard): number {
  const place = placeOf(piece ?? null);
  let count = seen;
  // From the last one seen, so that a piece that goes away and comes back is not taken to be back before it has left.
  for (const [offset, { move }] of made.slice(Math.max(0, seen - 1)).entries()) {
    const upToIt = Math.max(0, seen - 1) + offset + 1;
    if (move.pieces !== pieces) continue;
    if (move.place === place) return upToIt;
    if (move.kind === "drop") count = upToIt;
  }
  return count;
}
