import type { Board, Strategy } from "../board/board.ts";
import { FRAMES_PER_SECOND, itemAt } from "../units.ts";
import type { Draw } from "./dealer.ts";
import type { Match } from "./match.ts";

/** Stacks change all the time, so `weakest` looks again this often. */
const WEAKEST_EVERY_FRAMES = FRAMES_PER_SECOND;
/**
 * If a whole field aimed at the one who has been sent least, it would all change its target at every attack. So among more
 * rivals than `from`, each board after the first that aims at one already counts as so many rows sent to it.
 */
const CROWDING = { from: 4, rows: 4 };

const heightOf = ({ stack, incoming }: Board) => stack.rows.length + incoming.length;

/** Says whom each board's strategy would aim at. A key only marks the boards that must pick again; `takeStale` lists them later. */
export class Targeting {
  /** By seat. */
  readonly #aimers: Set<Board>[];
  readonly #stale = new Set<Board>();
  #weakestFrame = 0;

  constructor(
    private readonly match: Pick<Match, "boards" | "standings" | "received" | "lastAttackers">,
    private readonly choose: Draw = () => 0,
  ) {
    this.#aimers = match.boards.map(() => new Set());
    for (const board of match.standings.playing) {
      this.aimChanged(board, null);
      if (!this.targetOf(board)) this.#stale.add(board);
    }
  }

  mayTarget(board: Board, other: Board): boolean {
    return !other.end && this.match.standings.areRivals(board, other);
  }

  /** Undefined if it has none, or that board has ended. */
  targetOf({ standing: { target } }: Board): Board | undefined {
    const board = target === null ? undefined : this.match.boards[target];
    return board?.end ? undefined : board;
  }

  aimChanged(board: Board, before: number | null): void {
    const { target } = board.standing;
    if (before !== null) this.#aimers[before]?.delete(board);
    if (target !== null) this.#aimers[target]?.add(board);
  }

  attacked(sender: Board, victim: Board): void {
    this.#markIf(sender, "random");
    this.#markIf(victim, "attackers");
    for (const aimer of itemAt(this.#aimers, victim.seat)) this.#markIf(aimer, "even");
  }

  ended(board: Board): void {
    for (const each of [board, ...itemAt(this.#aimers, board.seat)]) this.#stale.add(each);
  }

  /** The boards that must pick again by this frame. Each is given once. */
  takeStale(frame: number): Board[] {
    if (frame >= this.#weakestFrame) {
      this.#weakestFrame = frame + WEAKEST_EVERY_FRAMES;
      for (const board of this.match.standings.left) this.#markIf(board, "weakest");
    }
    const stale = [...this.#stale];
    this.#stale.clear();
    return stale;
  }

  pick(board: Board, strategy: Strategy): Board | undefined {
    const { boards, standings, received, lastAttackers } = this.match;
    const all = board.end ? [] : standings.playing.filter((other) => this.mayTarget(board, other));
    // From the next seat on, so that boards with an equal choice do not all make the same one.
    const rivals = [...all.filter(({ seat }) => seat > board.seat), ...all.filter(({ seat }) => seat < board.seat)];
    if (rivals.length === 0) return undefined;
    if (strategy === "random") return rivals[this.choose(rivals.length)];
    if (strategy === "weakest") return least([this.targetOf(board) ?? [], rivals].flat(), (rival) => -heightOf(rival));
    const attacker = strategy === "attackers" ? boards[lastAttackers[board.seat] ?? -1] : undefined;
    if (attacker && !attacker.end) return attacker;
    return least(rivals, ({ seat }) => {
      const aimers = itemAt(this.#aimers, seat);
      const others = aimers.size - Number(aimers.has(board));
      const expected = rivals.length > CROWDING.from ? CROWDING.rows * Math.max(0, others - 1) : 0;
      // Of two that were sent the same, the one that fewer aim at.
      return (itemAt(received, seat) + expected) * boards.length + others;
    });
  }

  #markIf(board: Board, strategy: Strategy): void {
    if (board.standing.strategy === strategy && !board.standing.isTargetChosen) this.#stale.add(board);
  }
}

/** The first of those with the lowest measure. */
function least(boards: readonly Board[], measure: (board: Board) => number): Board | undefined {
  const measures = boards.map(measure);
  return boards[measures.indexOf(Math.min(...measures))];
}
