import { FRAMES_PER_SECOND } from "@wellduel/engine";
import type { SmallBoard } from "@wellduel/protocol";

/** The same boards are shown for at least this long, unless one goes out. */
const HOLD_FRAMES = 8 * FRAMES_PER_SECOND;
/** A board that has gone out stays in view for this long. */
export const LINGER_FRAMES = 2 * FRAMES_PER_SECOND;

/** The board after this seat, or with -1 the one before, going round at the ends. */
export function boardBeside(boards: readonly SmallBoard[], seat: number | null | undefined, by: 1 | -1) {
  const next =
    by > 0 ? boards.find((each) => each.seat > (seat ?? -1)) : boards.findLast((each) => each.seat < (seat ?? 0));
  return next ?? boards.at(by > 0 ? 0 : -1);
}

/** Picks the two boards that one who watches a match of many seats sees in full, live or in a replay. */
export class Following {
  #chosen: number | null = null;
  #seats: readonly number[] = [];
  #sinceFrame = Number.NEGATIVE_INFINITY;

  get chosen(): number | null {
    return this.#chosen;
  }

  /** Whether it follows the action, as opposed to a board that the viewer chose. */
  get isAutomatic(): boolean {
    return this.#chosen === null;
  }

  /** With null, it follows the action again. */
  choose(seat: number | null): void {
    this.#chosen = seat;
    this.#sinceFrame = Number.NEGATIVE_INFINITY;
  }

  step(boards: readonly SmallBoard[], by: 1 | -1): void {
    const inPlay = boards.filter(({ end }) => !end);
    this.choose(boardBeside(inPlay, this.#chosen ?? this.#seats[0], by)?.seat ?? null);
  }

  /**
   * `boards` is by seat. The action is the leaders of a race, or else the highest stack and whoever attacks it.
   * Gives the same list for as long as it stays the same.
   */
  seatsAt(boards: readonly SmallBoard[], frame: number, isRace: boolean): readonly number[] {
    const isLongOut = (seat: number) => frame - (boards[seat]?.end?.frame ?? frame) > LINGER_FRAMES;
    const inPlay = boards.filter(({ end }) => !end);
    const isHeld = Math.abs(frame - this.#sinceFrame) < HOLD_FRAMES || this.#seats.some((seat) => boards[seat]?.end);
    const hasStale = this.#seats.some(isLongOut) && inPlay.some(({ seat }) => !this.#seats.includes(seat));
    if (Number.isFinite(this.#sinceFrame) && isHeld && !hasStale) return this.#seats;
    if (this.#chosen !== null && Number.isFinite(this.#sinceFrame) && isLongOut(this.#chosen)) this.#chosen = null;

    const interest = ({ lines, rows, waiting, end }: SmallBoard) =>
      end ? end.frame - frame - 1 : isRace ? lines : rows.length + waiting;
    const ranked = boards.flat().sort((a, b) => interest(b) - interest(a));
    const first = boards[this.#chosen ?? -1] ?? ranked[0];
    const others = ranked.filter((board) => board !== first);
    const attacker = this.isAutomatic ? others.find(({ target, end }) => !end && target === first?.seat) : undefined;
    const second = attacker ?? others.find(({ seat, end }) => !end && seat === first?.target) ?? others[0];
    const seats = [first, second].flatMap((board) => board?.seat ?? []);
    const isSamePair = this.isAutomatic && seats.every((seat) => this.#seats.includes(seat));
    if (!isSamePair && seats.join() !== this.#seats.join()) this.#seats = seats;
    this.#sinceFrame = frame;
    return this.#seats;
  }
}

const ofReplays = new WeakMap<object, Following>();

/** Each opened replay has its own. */
export function followingIn(playback: object): Following {
  const following = ofReplays.get(playback) ?? new Following();
  ofReplays.set(playback, following);
  return following;
}
