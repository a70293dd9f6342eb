import { type Dealer, type Match, Referee, type Result, type Rules } from "@wellduel/engine";
import { type ClientMessageOf, Refusal } from "@wellduel/protocol";
import { unpackLog } from "@wellduel/protocol/replay";
import type { Client } from "../clients/client.ts";
import type { LogBatch } from "../journal/snapshot.ts";
import type { Runtime } from "../support/runtime.ts";
import { Feed, GAP_FRAMES } from "./feed.ts";
import { InputQueue, type StampedKey } from "./input-queue.ts";
import { FREE_LAG_FRAMES, LagCredit } from "./lag-credit.ts";
import { MatchClock } from "./match-clock.ts";
import { SpectatorFeed } from "./spectator-feed.ts";

/** Time for the stamps that came during a stall to be read, before a new epoch voids them. */
const READ_BACKLOG_FRAMES = 2;

/** Whoever plays one seat, or both at one keyboard. It outlasts a dropped connection. */
export interface Participant {
  readonly seats: readonly number[];
  readonly client: Client | null;
}

export interface MatchDependencies extends Runtime<"clock" | "limits" | "metrics"> {
  /** Never the same twice, so that no key from one match can pass for the next one's. */
  nextEpoch(): number;
}

/** What the match keeps for one participant. */
interface Side {
  readonly participant: Participant;
  readonly credit: LagCredit;
  epoch: number;
  /** Only with local echo. Without it, the side's boards follow the server's clock. */
  inputs: InputQueue | null;
  feed: Feed | null;
}

/** A match in real time: it decides when each board moves, and who is told what. */
export class HostedMatch {
  readonly #referee: Referee;
  readonly #time: MatchClock;
  readonly #sides = new Map<Participant, Side>();
  readonly #spectatorFeed: SpectatorFeed;
  #dueFrame = 0;
  #clockedSeats: number[] = [];
  /** After a long stall of the server: when to open a new epoch for every client. */
  #renewFrame = Number.POSITIVE_INFINITY;

  constructor(
    {
      rules,
      dealer,
      played,
    }: { readonly rules: Rules; readonly dealer: Dealer; readonly played?: LogBatch | undefined },
    participants: readonly Participant[],
    spectators: ReadonlySet<Client>,
    private readonly runtime: MatchDependencies,
  ) {
    this.#referee = new Referee(rules, dealer, unpackLog(played?.entries ?? []));
    this.#time = new MatchClock(runtime.clock, played?.clock ?? 0);
    if (played) {
      for (const [seat, frame] of played.boards.entries()) this.#referee.advance([seat], frame);
      this.#referee.pause();
    }
    this.#spectatorFeed = new SpectatorFeed(this.match, spectators, this.#time.frame);
    for (const participant of participants) {
      const credit = new LagCredit(runtime.limits.lagCreditFrames);
      this.#sides.set(participant, { participant, credit, epoch: 0, inputs: null, feed: null });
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

  /** Call it on every frame. It says whether `tick` has anything to do: boards that follow stamps move when those come. */
  isTickDue(): boolean {
    this.#readClock();
    return this.#time.frame >= Math.min(this.#dueFrame, this.#renewFrame);
  }

  sendCompleteToAll(): void {
    for (const participant of this.#sides.keys()) this.openEpoch(participant);
    this.#spectatorFeed.sendCompleteToAll(this.#time.frame);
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
    const { frame } = this.#time;
    for (const { participant, feed } of this.#sides.values())
      if (participant.client) feed?.flush(frame)?.sendTo(participant.client);
    this.#spectatorFeed.flush(frame);
  }

  tick(): void {
    this.#catchUp();
    this.#publish(null);
  }

  /** Brings a participant's boards to the clock, keys released, and starts over from their connection as it is now. */
  openEpoch(participant: Participant): void {
    const side = this.#sides.get(participant);
    if (!side) return;
    this.#catchUp();
    const { seats, client } = participant;
    const { frame, running } = this.#time;
    // Released first, so that a key whose release was lost does not steer through the frames that are made up.
    for (const seat of seats) this.#referee.releaseAll(seat);
    this.#referee.advance(seats, this.#time.fairFrame);
    // While the clock stands, changes of handling would only fill the log. The start opens an epoch too.
    if (client && running) for (const seat of seats) this.#referee.setHandling(seat, client.handling);

    side.epoch = this.runtime.nextEpoch();
    side.inputs = running && client?.echo ? new InputQueue(this.#referee, seats, this.#time) : null;
    const { inputs, epoch } = side;
    const gapFrames = inputs ? GAP_FRAMES.echo : GAP_FRAMES.plain;
    side.feed = client && new Feed(this.match, { gapFrames, inputs, epoch: running ? epoch : undefined }, frame);
    this.#clockedSeats = [...this.#sides.values()].flatMap((each) => (each.inputs ? [] : each.participant.seats));
    this.#dueFrame = 0;
    if (client) this.sendComplete(client);
  }

  sendComplete(client: Client): void {
    const side = [...this.#sides.values()].find(({ participant }) => participant.client === client);
    if (side?.feed) client.connection.send(side.feed.complete(this.#time.frame));
    else this.#spectatorFeed.sendCompleteTo(client, this.#time.frame);
  }

  input(participant: Participant, seat: number, { key, down, stamp }: ClientMessageOf<"input">): void {
    if (stamp) {
      const { epoch, frame, seq, piece } = stamp;
      this.stamp(participant, epoch, [{ key, down, seat, seq, frame, piece }]);
    } else if (this.#time.running) {
      this.#catchUp();
      this.#referee.key(seat, key, down);
      this.tick();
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
    this.#publish(side);
  }

  #readClock(): void {
    if (this.#time.read() === "slipped") this.#renewFrame = this.#time.frame + READ_BACKLOG_FRAMES;
  }

  #catchUp(): void {
    if (!this.#time.running) return;
    this.#readClock();
    const { fairFrame } = this.#time;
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

  /** `sender` is the side whose stamps have just come. */
  #publish(sender: Side | null): void {
    const { frame } = this.#time;
    if (frame >= this.#renewFrame) {
      this.#renewFrame = Number.POSITIVE_INFINITY;
      this.sendCompleteToAll();
    }
    let dueFrame = Number.POSITIVE_INFINITY;
    for (const side of this.#sides.values()) {
      const { participant, feed, inputs } = side;
      if (participant.client) feed?.poll(frame, side === sender)?.sendTo(participant.client);
      const isIdle = inputs?.waitingCount === 0 && feed;
      dueFrame = Math.min(dueFrame, isIdle ? Math.min(feed.dueFrame, inputs.frame + FREE_LAG_FRAMES) : 0);
    }
    this.#spectatorFeed.publish(frame);
    this.#dueFrame = Math.min(dueFrame, this.#spectatorFeed.dueFrame);
  }
}
