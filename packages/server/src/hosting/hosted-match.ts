import { type Dealer, type Match, Referee, type Result, type Rules } from "@wellduel/engine";
import { type ClientMessageOf, Refusal } from "@wellduel/protocol";
import { unpackLog } from "@wellduel/protocol/replay";
import type { LogBatch } from "../journal/snapshot.ts";
import type { Contender, Peer } from "../peer.ts";
import type { Services } from "../services.ts";
import { EchoLane, type StampedKey } from "./echo-lane.ts";
import { Feed, GAP_FRAMES } from "./feed.ts";
import { Gallery } from "./gallery.ts";
import { FREE_LAG_FRAMES, LagCredit } from "./lag-credit.ts";
import { MatchClock } from "./match-clock.ts";

/** Time for the stamps that came during a stall to be read, before a new epoch voids them. */
const READ_BACKLOG_FRAMES = 2;

/** As a frame. A small integer is kept in place, where V8 would box an infinity. */
const NEVER = 2 ** 30 - 1;

interface Side {
  readonly contender: Contender;
  readonly credit: LagCredit;
  epoch: number;
  /** Without a lane, the side's boards follow the server's clock. */
  lane: EchoLane | null;
  feed: Feed | null;
}

/** A match in real time: it decides when each board moves, and who is told what. */
export class HostedMatch {
  readonly #referee: Referee;
  readonly #time: MatchClock;
  readonly #sides = new Map<Contender, Side>();
  readonly #gallery: Gallery;
  #dueFrame = 0;
  #clockedSeats: number[] = [];
  /** After a long stall: when to start every client's clock anew. */
  #renewFrame = NEVER;

  constructor(
    {
      rules,
      dealer,
      played,
    }: { readonly rules: Rules; readonly dealer: Dealer; readonly played?: LogBatch | undefined },
    contenders: readonly Contender[],
    spectators: ReadonlySet<Peer>,
    private readonly services: Services,
  ) {
    this.#referee = new Referee(rules, dealer, unpackLog(played?.entries ?? []));
    this.#time = new MatchClock(services.clock, played?.clock ?? 0);
    if (played) {
      for (const [seat, frame] of played.boards.entries()) this.#referee.advance([seat], frame);
      this.#referee.pause();
    }
    this.#gallery = new Gallery(this.match, spectators, this.#time.frame);
    for (const contender of contenders) {
      const credit = new LagCredit(services.limits.lagCreditFrames);
      this.#sides.set(contender, { contender, credit, epoch: 0, lane: null, feed: null });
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
  keepTime(): boolean {
    this.#readClock();
    return this.#time.frame >= Math.min(this.#dueFrame, this.#renewFrame);
  }

  /** Sends everyone a complete state. */
  show(): void {
    for (const contender of this.#sides.keys()) this.openEpoch(contender);
    this.#gallery.show(this.#time.frame);
  }

  /** `announce` is called once the clock runs, and before the first state. */
  start(announce: () => void): void {
    this.#time.start();
    announce();
    this.show();
  }

  pause(): void {
    this.#catchUp();
    this.#time.stop();
    this.#referee.advance([...this.match.boards.keys()], this.#time.frame);
    this.#referee.pause();
    this.show();
  }

  /** Ends the match, if it has not ended by itself, and sends its final state. */
  finish(result: Result): void {
    this.#catchUp();
    this.#time.stop();
    this.#referee.stop(result);
    const { frame } = this.#time;
    for (const { contender, feed } of this.#sides.values())
      if (contender.peer) feed?.flush(frame)?.sendTo(contender.peer);
    this.#gallery.flush(frame);
  }

  tick(): void {
    this.#catchUp();
    this.#publish(null);
  }

  /** Brings a contender's boards to the clock, keys released, and starts over from their connection as it is now. */
  openEpoch(contender: Contender): void {
    const side = this.#sides.get(contender);
    if (!side) return;
    this.#catchUp();
    const { seats, peer } = contender;
    const { frame, running } = this.#time;
    // Released first, so that a key whose release was lost does not steer through the frames that are made up.
    for (const seat of seats) this.#referee.releaseAll(seat);
    this.#referee.advance(seats, this.#time.fairFrame);
    // While the clock stands, changes of handling would only fill the log. The start opens an epoch too.
    if (peer && running) for (const seat of seats) this.#referee.setHandling(seat, peer.handling);

    side.epoch = this.services.nextEpoch();
    side.lane = running && peer?.echo ? new EchoLane(this.#referee, seats, this.#time) : null;
    const { lane, epoch } = side;
    const gapFrames = lane ? GAP_FRAMES.echo : GAP_FRAMES.plain;
    side.feed = peer && new Feed(this.match, { gapFrames, lane, epoch: running ? epoch : undefined }, frame);
    this.#clockedSeats = [...this.#sides.values()].flatMap((each) => (each.lane ? [] : each.contender.seats));
    this.#dueFrame = 0;
    if (peer) this.sendComplete(peer);
  }

  sendComplete(peer: Peer): void {
    const side = [...this.#sides.values()].find(({ contender }) => contender.peer === peer);
    if (side?.feed) peer.send(side.feed.complete(this.#time.frame));
    else this.#gallery.showTo(peer, this.#time.frame);
  }

  input(contender: Contender, seat: number, { key, down, stamp }: ClientMessageOf<"input">): void {
    if (stamp) {
      const { epoch, frame, seq, piece } = stamp;
      this.stamp(contender, epoch, [{ key, down, seat, seq, frame, piece }]);
    } else if (this.#time.running) {
      this.#catchUp();
      this.#referee.key(seat, key, down);
      this.tick();
    }
  }

  stamp(contender: Contender, epoch: number, keys: readonly StampedKey[], beatFrame?: number): void {
    const side = this.#sides.get(contender);
    if (!side?.lane || side.epoch !== epoch) return;
    const max = this.services.limits.waitingStamps;
    if (side.lane.waitingCount + keys.length > max - Number(beatFrame !== undefined)) {
      this.openEpoch(contender);
      throw new Refusal("too_far_ahead", { max });
    }
    this.#catchUp();
    for (const key of keys) side.lane.submit(key);
    if (beatFrame !== undefined) side.lane.submit(beatFrame);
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
    for (const { contender, lane, credit } of this.#sides.values()) {
      lane?.drain();
      const frame = lane?.frame ?? fairFrame;
      const owed = credit.account(fairFrame, frame);
      if (owed <= frame) continue;
      this.#referee.advance(contender.seats, owed);
      this.services.tally.forcedAdvances++;
    }
  }

  /** `asker` is the side whose stamps have just come. */
  #publish(asker: Side | null): void {
    const { frame } = this.#time;
    if (frame >= this.#renewFrame) {
      this.#renewFrame = NEVER;
      this.show();
    }
    let dueFrame = NEVER;
    for (const side of this.#sides.values()) {
      const { contender, feed, lane } = side;
      if (contender.peer) feed?.poll(frame, side === asker)?.sendTo(contender.peer);
      const isIdle = lane?.waitingCount === 0 && feed;
      dueFrame = Math.min(dueFrame, isIdle ? Math.min(feed.dueFrame, lane.frame + FREE_LAG_FRAMES) : 0);
    }
    this.#gallery.publish(frame);
    this.#dueFrame = Math.min(dueFrame, this.#gallery.dueFrame);
  }
}
