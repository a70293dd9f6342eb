import {
  type Dealer,
  hasManySeats,
  type Match,
  type Position,
  type PracticeRequest,
  positionOf,
  Referee,
  type Result,
  type Rules,
  type Strategy,
} from "@wellduel/engine";
import { type ClientMessageOf, Refusal } from "@wellduel/protocol";
import { unpackLog } from "@wellduel/protocol/replay";
import type { Client } from "../clients/client.ts";
import type { LogBatch } from "../journal/snapshot.ts";
import type { Runtime } from "../support/runtime.ts";
import { InputQueue, type StampedKey } from "./input-queue.ts";
import { FREE_LAG_FRAMES, LagCredit } from "./lag-credit.ts";
import { MatchClock } from "./match-clock.ts";
import { PracticeFeed } from "./practice-feed.ts";
import { type Participant, Publisher } from "./publisher.ts";

/** Time for the stamps that came during a stall to be read, before a new epoch voids them. */
const READ_BACKLOG_FRAMES = 2;

export interface MatchDependencies extends Runtime<"clock" | "limits" | "metrics" | "pace"> {
  /** Never the same twice, so that no key from one match can pass for the next one's. */
  nextEpoch(): number;
}

interface MatchSetup {
  readonly rules: Rules;
  readonly dealer: Dealer;
  /** For a match that is recovered from the journal. */
  readonly played?: LogBatch | undefined;
  /** What a practice game starts from. */
  readonly position?: Position | undefined;
}

/** What the match keeps for one participant. */
interface Side {
  readonly participant: Participant;
  readonly credit: LagCredit;
  epoch: number;
  /** Only with local echo. Without it, the side's boards follow the server's clock. */
  inputs: InputQueue | null;
}

/** A match in real time: it decides when each board moves. No key of one player makes it look at all the others. */
export class HostedMatch {
  readonly #referee: Referee;
  readonly #time: MatchClock;
  readonly #sides = new Map<Participant, Side>();
  readonly #publisher: Publisher;
  readonly #practiceFeed: PracticeFeed | null;
  /** When a player last pressed a key or asked for anything, on this run of the server. */
  #usedFrame = 0;
  /** The clock as the boards were last brought up to it. */
  #caughtUp = { frame: -1, fairFrame: -1 };
  #clockedSeats: number[] = [];
  /** No tick has work before this, unless a board moves. Not looking further at idle matches saves about 2% of CPU. */
  #idleUntilMs = 0;
  /** After a long stall of the server: when to open a new epoch for every client. */
  #renewFrame = Number.POSITIVE_INFINITY;

  constructor(
    { rules, dealer, played, position }: MatchSetup,
    participants: readonly Participant[],
    spectators: Iterable<Client>,
    private readonly runtime: MatchDependencies,
  ) {
    this.#referee = new Referee(rules, dealer, unpackLog(played?.entries ?? [], rules.seats), position);
    this.#time = new MatchClock(runtime.clock, played?.clock ?? 0);
    if (played) {
      for (const [seat, frame] of played.boards.entries()) this.#referee.advance([seat], frame);
      this.#referee.pause();
    }
    this.#practiceFeed = this.match.practice && new PracticeFeed(this.match.practice);
    this.#publisher = new Publisher(this.match, participants, runtime.pace);
    for (const client of spectators) this.#publisher.audience.add(client, this.#time.frame);
    for (const participant of participants) {
      const credit = new LagCredit(runtime.limits.lagCreditFrames);
      this.#sides.set(participant, { participant, credit, epoch: 0, inputs: null });
    }
  }

  get match(): Match {
    return this.#referee.match;
  }

  get isRunning(): boolean {
    return this.#time.running;
  }

  get frame(): number {
    return this.#time.frame;
  }

  get idleFrames(): number {
    return this.#time.frame - this.#usedFrame;
  }

  /** Call it on every frame. It says whether `tick` has anything to do: boards that follow stamps move when those come. */
  isTickDue(nowMs: number): boolean {
    if (nowMs < this.#idleUntilMs) return false;
    this.#readClock();
    const dueFrame = this.#findDueFrame();
    this.#idleUntilMs = this.#time.nextReadMs(dueFrame);
    return this.#time.frame >= dueFrame;
  }

  sendCompleteToAll(): void {
    this.#publisher.refreshOverview(this.#time.frame);
    for (const participant of this.#sides.keys()) this.openEpoch(participant);
    this.#publisher.audience.sendCompleteToAll(this.#time.frame);
  }

  /** `announce` is called once the clock runs, and before the first state. */
  start(announce: () => void): void {
    this.#time.start();
    announce();
    this.sendCompleteToAll();
  }

  pause(): void {
    this.#catchUp();
    this.#time.stop();
    this.#referee.advance([...this.match.boards.keys()], this.#time.frame);
    this.#referee.pause();
    this.sendCompleteToAll();
  }

  /** Ends the match, if it has not ended by itself, and sends its final state. */
  finish(result: Result): void {
    this.#catchUp();
    this.#time.stop();
    this.#referee.stop(result);
    this.#publisher.flush(this.#time.frame);
  }

  /** Puts the participant's boards out, which may end the match. */
  forfeit({ seats }: Participant, reason: "forfeit" | "disconnect"): void {
    this.#catchUp();
    this.#referee.forfeit(seats, reason);
    // No tick would tell the others.
    if (!this.#time.running && !this.match.result) this.#publisher.flush(this.#time.frame);
  }

  /** Returns whether that seat can aim there. */
  aim(participant: Participant, seat: number, at: number | Strategy): boolean {
    const isAimed = this.#referee.aim(seat, at);
    this.#publisher.publishFor(participant, this.#time.frame, false);
    return isAimed;
  }

  /** A client hears of garbage in time, as in a duel. It could predict nothing else here, so that opens an epoch. */
  practise(participant: Participant, requests: readonly PracticeRequest[]): void {
    const opensEpoch = requests[0]?.kind !== "garbage";
    this.#catchUp();
    this.#usedFrame = this.#time.frame;
    if (opensEpoch) this.#bringToClock(participant);
    for (const request of requests) this.#referee.practise(request);
    if (opensEpoch) this.openEpoch(participant);
    // No tick would send it.
    if (!this.#time.running) this.#publisher.flush(this.#time.frame);
  }

  /** A practice game's board with all the pieces dealt to it, or if it is lost, the placement before. */
  positionToGoOnFrom(): Position | undefined {
    const board = this.#referee.board(0);
    if (board.end) this.#referee.practise({ kind: "undo" });
    return board.end ? undefined : positionOf(board, board.upcoming);
  }

  follow(client: Client, seats: readonly number[]): void {
    this.#publisher.follow(client, seats, this.#time.frame);
  }

  stopWatching(client: Client): void {
    this.#publisher.audience.remove(client);
  }

  tick(): void {
    this.#catchUp();
    const { frame } = this.#time;
    this.#referee.retarget(frame);
    if (frame >= this.#renewFrame) {
      this.#renewFrame = Number.POSITIVE_INFINITY;
      this.sendCompleteToAll();
    }
    // One who is out has nothing more to predict, and so no more stamps to send.
    for (const { participant, inputs } of this.#sides.values())
      if (inputs && this.#isOut(participant)) this.openEpoch(participant);
    if (this.#practiceFeed) for (const participant of this.#sides.keys()) this.#followPractice(participant);
    this.#publisher.publish(frame);
  }

  /** Brings a participant's boards to the clock, keys released, and starts over from their connection as it is now. */
  openEpoch(participant: Participant): void {
    const side = this.#sides.get(participant);
    if (!side) return;
    this.#catchUp();
    const { seats, client } = participant;
    const { frame, running } = this.#time;
    this.#bringToClock(participant);
    // While the clock stands, changes of handling would only fill the log. The start opens an epoch too.
    if (client && running) for (const seat of seats) this.#referee.setHandling(seat, client.handling);

    side.epoch = this.runtime.nextEpoch();
    side.inputs =
      running && client?.echo && !this.#isOut(participant) ? new InputQueue(this.#referee, seats, this.#time) : null;
    const clocked = [...this.#sides.values()].filter((each) => !each.inputs && !this.#isOut(each.participant));
    this.#clockedSeats = clocked.flatMap((each) => each.participant.seats);
    this.#publisher.restart(participant, side.inputs, running ? side.epoch : undefined, frame);
    this.#practiceFeed?.epochOpened();
    if (client) this.#practiceFeed?.send(client);
  }

  sendComplete(client: Client): void {
    this.#publisher.sendComplete(client, this.#time.frame);
    if (this.#practiceFeed && [...this.#sides.keys()].some((each) => each.client === client))
      this.#practiceFeed.send(client);
  }

  input(participant: Participant, seat: number, { key, down, stamp }: ClientMessageOf<"input">): void {
    if (stamp) {
      const { epoch, frame, seq, piece } = stamp;
      this.stamp(participant, epoch, [{ key, down, seat, seq, frame, piece }]);
    } else if (this.#time.running && this.#sides.has(participant)) {
      this.#catchUp();
      this.#referee.key(seat, key, down);
      this.#usedFrame = this.#time.frame;
      this.#followPractice(participant);
      this.#publisher.publishFor(participant, this.#time.frame, false);
    }
  }

  stamp(participant: Participant, epoch: number, keys: readonly StampedKey[], beatFrame?: number): void {
    const side = this.#sides.get(participant);
    if (!side?.inputs || side.epoch !== epoch) return;
    const max = this.runtime.limits.waitingStamps;
    if (side.inputs.waitingCount + keys.length > max - Number(beatFrame !== undefined)) {
      this.openEpoch(participant);
      throw new Refusal("too_far_ahead", { max });
    }
    this.#catchUp();
    for (const key of keys) side.inputs.submit(key);
    if (beatFrame !== undefined) side.inputs.submit(beatFrame);
    if (keys.length > 0) this.#usedFrame = this.#time.frame;
    this.#followPractice(participant);
    this.#publisher.publishFor(participant, this.#time.frame, true);
    this.#idleUntilMs = this.#time.nextReadMs(this.#findDueFrame());
  }

  /** Keys are released first, so that one whose release was lost does not steer through the frames that are made up. */
  #bringToClock({ seats }: Participant): void {
    for (const seat of seats) this.#referee.releaseAll(seat);
    this.#referee.advance(seats, this.#time.fairFrame);
  }

  /** After the board has moved, and before its state is sent: the trainer may have taken a piece back. */
  #followPractice(participant: Participant): void {
    if (this.#practiceFeed?.needsEpoch) this.openEpoch(participant);
    else if (participant.client) this.#practiceFeed?.sendIfChanged(participant.client);
  }

  /** Its boards have ended, in a match that may go on without them. */
  #isOut({ seats }: Participant): boolean {
    return hasManySeats(this.match.rules.seats) && seats.every((seat) => this.#referee.board(seat).end);
  }

  #findDueFrame(): number {
    // Among many boards something is nearly always due, and looking for it would cost as much as the tick.
    if (this.#clockedSeats.length > 0 || hasManySeats(this.match.rules.seats)) return 0;
    let dueFrame = Math.min(this.#publisher.dueFrame, this.#renewFrame);
    for (const { inputs } of this.#sides.values())
      if (inputs) dueFrame = Math.min(dueFrame, inputs.waitingCount > 0 ? 0 : inputs.frame + FREE_LAG_FRAMES);
    return dueFrame;
  }

  #readClock(): void {
    if (this.#time.read() === "slipped") this.#renewFrame = this.#time.frame + READ_BACKLOG_FRAMES;
  }

  /** Call it before any board is moved. It has work to do at most once a frame. */
  #catchUp(): void {
    this.#idleUntilMs = 0;
    if (!this.#time.running) return;
    this.#readClock();
    const { frame: now, fairFrame } = this.#time;
    if (now === this.#caughtUp.frame && fairFrame === this.#caughtUp.fairFrame) return;
    this.#caughtUp = { frame: now, fairFrame };
    if (this.#clockedSeats.length > 0) this.#referee.advance(this.#clockedSeats, fairFrame);
    for (const { participant, inputs, credit } of this.#sides.values()) {
      inputs?.drain();
      const frame = inputs?.frame ?? fairFrame;
      const owed = credit.account(fairFrame, frame);
      if (owed <= frame) continue;
      this.#referee.advance(participant.seats, owed);
      this.runtime.metrics.forcedAdvances++;
    }
  }
}
