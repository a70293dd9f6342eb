import { type Board, changeStanding } from "../board/board.ts";
import { isRace, type Rules } from "../rules/rules.ts";
import { FRAMES_PER_SECOND, itemAt } from "../units.ts";

/** A knockout goes to whoever's garbage last rose on the board, if that was at most this long before its end. */
const KNOCKOUT_FRAMES = 10 * FRAMES_PER_SECOND;

const finishFrame = ({ end }: Board) => (end?.reason === "goal" ? end.frame : Number.POSITIVE_INFINITY);

/** In a race: those who reached the goal, by their time, and then the others by their lines. */
const isAhead = (a: Board, b: Board) =>
  finishFrame(a) < finishFrame(b) || (a.end?.reason !== "goal" && b.end?.reason !== "goal" && a.lines > b.lines);

/** Gives boards their places and knockouts as their ends are settled. A place is never changed. */
export class Standings {
  /** The boards of the seats that play. */
  readonly playing: readonly Board[];
  /** Those that are in play, or whose end is not settled yet. */
  readonly #left: Set<Board>;

  constructor(
    private readonly rules: Rules,
    private readonly boards: readonly Board[],
  ) {
    this.playing = boards.filter(({ seat }) => rules.sides[seat] !== null);
    this.#left = new Set(this.playing);
  }

  get left(): ReadonlySet<Board> {
    return this.#left;
  }

  areRivals(a: Board, b: Board): boolean {
    return this.rules.sides[a.seat] !== this.rules.sides[b.seat];
  }

  /** A race goes on while anyone is in it, and any other match while two sides are. */
  goesOnWith(boards: readonly Board[]): boolean {
    return this.#sideCount(boards) > (this.#isRace ? 0 : 1);
  }

  /** If the match ended with only these boards left. */
  winnerWith(boards: readonly Board[]): number | null {
    const { playing } = this;
    if (!this.#isRace) return playing.find((each) => boards[0] && !this.areRivals(each, boards[0]))?.seat ?? null;
    const [first, second] = playing.filter((board) => this.#placeInRace(board) === 1);
    return first && !second && (playing.length > 1 || first.end?.reason === "goal") ? first.seat : null;
  }

  /** For boards that ended on one frame. They share the better place, and a team has that of its last board. */
  settle(ended: readonly Board[]): void {
    for (const board of ended) this.#putOut(board);
    const left = [...this.#left];
    for (const board of ended) {
      if (this.#isRace && board.end?.reason === "goal") changeStanding(board, { place: this.#placeInRace(board) });
      if (this.#isRace || left.some((other) => !this.areRivals(board, other))) continue;
      const place = this.#sideCount(left) + 1;
      for (const member of this.playing) if (!this.areRivals(board, member)) changeStanding(member, { place });
    }
  }

  /** Places every board that has no place yet. Without a winner, the sides that are left share the first. */
  finish(winner: number | null): void {
    for (const board of this.playing) {
      const hasLost = winner !== null && this.areRivals(board, itemAt(this.boards, winner));
      if (board.end && this.#left.has(board) && (hasLost || winner === null)) this.#putOut(board);
      if (board.standing.place === null)
        changeStanding(board, { place: this.#isRace ? this.#placeInRace(board) : hasLost ? 2 : 1 });
    }
  }

  get #isRace(): boolean {
    return isRace(this.rules.goal);
  }

  #sideCount(boards: readonly Board[]): number {
    return new Set(boards.map(({ seat }) => this.rules.sides[seat])).size;
  }

  #placeInRace(board: Board): number {
    return 1 + this.playing.filter((other) => isAhead(other, board)).length;
  }

  #putOut(board: Board): void {
    const { end, lastRise } = board;
    this.#left.delete(board);
    if (!end || end.reason === "time" || lastRise?.sender === undefined) return;
    if (end.frame - lastRise.frame > KNOCKOUT_FRAMES) return;
    const sender = itemAt(this.boards, lastRise.sender);
    changeStanding(board, { knockedOutBy: sender.seat });
    changeStanding(sender, { knockouts: sender.standing.knockouts + 1 });
  }
}
