import type { Board, Strategy } from "../board/board.ts";
import { hasManySeats } from "../units.ts";
import type { Dealer } from "./dealer.ts";
import type { Match } from "./match.ts";
import { Targeting } from "./targeting.ts";

/** The part of a referee that logs whom each board aims at, and the garbage that goes there. */
export class Attacks {
  /** Null where a board has one rival or none. */
  readonly #targeting: Targeting | null;
  #senders: Board[] = [];

  constructor(
    private readonly match: Match,
    private readonly dealer: Dealer,
  ) {
    const { seats, sendsGarbage } = match.rules;
    this.#targeting = sendsGarbage && hasManySeats(seats) ? new Targeting(match, dealer.choose) : null;
  }

  /** The board has rows to send. */
  add(board: Board): void {
    if (!this.#senders.includes(board)) this.#senders.push(board);
  }

  boardEnded(board: Board): void {
    this.#targeting?.ended(board);
  }

  /** Returns whether the board can do that. */
  aim(board: Board, at: number | Strategy): boolean {
    const targeting = this.#targeting;
    if (!targeting || board.end) return false;
    const target = typeof at === "number" ? this.match.boards[at] : targeting.pick(board, at);
    if (typeof at === "number" && !(target && targeting.mayTarget(board, target))) return false;
    this.#setTarget(board, target, typeof at === "number" ? "player" : at);
    return true;
  }

  retarget(frame: number): void {
    for (const board of this.#targeting?.takeStale(frame) ?? []) {
      const keepsChoice = !board.end && board.standing.isTargetChosen && this.#targeting?.targetOf(board);
      if (!keepsChoice) this.#pickAgain(board);
    }
  }

  /** Sends all that was added since the last call. Two boards that attack each other then cancel first. */
  deliver(): void {
    if (this.#senders.length === 0) return;
    const { match, dealer } = this;
    const aimed = this.#senders.map((sender) => ({ sender, victim: this.#victimOf(sender), rows: sender.outgoing }));
    this.#senders = [];
    const masksFor = ({ sender, victim, rows }: (typeof aimed)[number]) => {
      const answer = aimed.find((other) => other.sender === victim && other.victim === sender);
      const met = match.rules.attack.cancels ? (answer?.rows ?? 0) : 0;
      const space = victim ? (match.rules.mostWaitingRows ?? Number.POSITIVE_INFINITY) - victim.incoming.length : 0;
      const arriving = Math.min(rows - met, space);
      const starts = sender.outgoingStarts.map((start) => start - met);
      return arriving > 0 ? dealer.garbage(arriving, starts) : [];
    };
    if (!this.#targeting) {
      const masks = match.boards.map((board) => aimed.flatMap((each) => (each.victim === board ? masksFor(each) : [])));
      match.apply(["attack", match.boards.map(({ seat }) => match.deltaOf(seat)), masks]);
      return;
    }
    for (const attack of aimed) {
      const { sender, victim = sender } = attack;
      const victimDelta = victim === sender ? 0 : match.deltaOf(victim.seat);
      match.apply(["send", sender.seat, match.deltaOf(sender.seat), victim.seat, victimDelta, masksFor(attack)]);
      this.#targeting.attacked(sender, victim);
    }
  }

  /** Undefined if every rival has ended. */
  #victimOf(sender: Board): Board | undefined {
    const targeting = this.#targeting;
    if (!targeting) return this.match.boards[1 - sender.seat];
    if (!targeting.targetOf(sender)) this.#pickAgain(sender);
    return targeting.targetOf(sender);
  }

  #pickAgain(board: Board): void {
    const { strategy } = board.standing;
    this.#setTarget(board, this.#targeting?.pick(board, strategy), strategy);
  }

  #setTarget(board: Board, target: Board | undefined, by: Strategy | "player"): void {
    const { match } = this;
    const { target: before, strategy, isTargetChosen } = board.standing;
    const after = target?.seat ?? null;
    if (after === before && by === (isTargetChosen ? "player" : strategy)) return;
    match.apply(["target", board.seat, match.deltaOf(board.seat), after, by]);
    this.#targeting?.aimChanged(board, before);
  }
}
