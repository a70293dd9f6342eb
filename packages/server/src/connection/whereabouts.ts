import { type ClientMessageOf, cleanName, encode, excerpt, normalCode, Refusal } from "@wellduel/protocol";
import type { Peer } from "../peer.ts";
import { codeOfToken } from "../rooms/codes.ts";
import type { RoomDirectory } from "../rooms/directory.ts";
import { checkMatchMayStart, isShortOfStorage } from "../rooms/match-costs.ts";
import { play } from "../rooms/play.ts";
import type { Queue, Seeker } from "../rooms/quick-match.ts";
import type { Room } from "../rooms/room.ts";
import type { Player } from "../rooms/seating.ts";
import { newSetup } from "../rooms/setup.ts";
import type { Services } from "../services.ts";
import type { GuessLimit } from "./guess-limit.ts";
import type { RateLimits } from "./rate-limits.ts";

/** Just long enough to read the first pieces. */
const RESTART_COUNTDOWN_MS = 1000;

export interface Surroundings {
  readonly services: Services;
  readonly directory: RoomDirectory;
  readonly quickMatch: Queue;
  readonly guesses: GuessLimit;
  readonly rates: RateLimits;
}

/** The one room that a connection is in, its place in the queue, and every way in and out. */
export class Whereabouts {
  room: Room | null = null;

  constructor(
    private readonly peer: Peer & Seeker,
    private readonly link: { readonly isOpen: boolean; answer(text: string): void },
    private readonly around: Surroundings,
  ) {}

  inRoom(step: (room: Room) => void): void {
    const { room } = this;
    room?.run(() => step(room));
  }

  seatedOrNot(step: (room: Room) => void): void {
    if (!this.room) throw new Refusal("not_seated");
    this.inRoom(step);
  }

  /** For what only a person in a room can do. */
  present(step: (room: Room) => void): void {
    if (!this.room || this.peer.quiet) throw new Refusal("not_in_room");
    this.inRoom(step);
  }

  seated(step: (room: Room, player: Player) => void): void {
    const player = this.room?.seating.of(this.peer);
    if (!player) throw new Refusal("not_seated");
    this.inRoom((room) => step(room, player));
  }

  /** With a rating, joins the queue; with null, leaves it. */
  queue(rating: number | null): void {
    const { quickMatch } = this.around;
    const { peer } = this;
    if (rating !== null && this.#hasCompany && this.room?.matchIsOn) throw new Refusal("match_on");
    if (rating !== null) checkMatchMayStart(this.around.services, peer.address);
    if (rating !== null && this.link.isOpen) quickMatch.add(peer, rating);
    else quickMatch.remove(peer);
    this.link.answer(encode({ type: "queue", queued: rating !== null }));
  }

  /** Someone who is sitting with another person, and not just over a result, has found a game, and leaves the queue. */
  keepsPlace(): boolean {
    if (this.#hasCompany) this.queue(null);
    return !this.#hasCompany;
  }

  /** A game that passed the time in the queue is not lost by leaving it for the match. Any other is. */
  abandonGame(): void {
    if (this.#hasCompany) return;
    this.inRoom((old) => old.seating.of(this.peer) && old.round?.end({ winner: null, reason: "abandoned" }));
  }

  matchedIn(room: Room): void {
    this.abandonGame();
    this.#sitIn(room);
  }

  async create({ seats = 2, partner, bots = [], ready, ...change }: ClientMessageOf<"create">): Promise<void> {
    const { peer, around } = this;
    const own = partner === undefined ? [peer.name] : [peer.name, cleanName(partner)];
    const names = bots.length === seats && partner === undefined ? [] : own;
    if (names.length + bots.length > seats) {
      throw new Refusal("bad_field", { field: "seats", expected: 'enough for the "partner" and the "bots"' });
    }
    const setup = newSetup(seats, change);
    if (ready || bots.length > 0) checkMatchMayStart(around.services, peer.address);
    around.services.stable.makeWay(bots.length, peer.address);
    const room = await around.directory.create(setup, peer.address);
    const enter = () => {
      if (names.length > 0) room.sit(peer, names);
      else room.watch(peer);
      for (const level of bots) room.bots.add(peer, level);
      const player = room.seating.of(peer);
      if (player && ready) play(room, player, { type: "ready" });
    };
    // Playing a bot is a way to wait for a quick match.
    this.#moveTo(room, enter, bots.length > 0);
  }

  async join(code: string): Promise<void> {
    const room = await this.#find(code);
    // A newcomer starts a new round, so the last one's result must be out first.
    await room.round?.settling;
    this.around.rates.takeAnnouncement(room.spectators.size);
    if (room.seating.of(this.peer)) this.inRoom(() => room.greet(this.peer));
    else if (room.seating.freeSeats.length === 0 || (room.line.waiting[0] ?? this.peer) !== this.peer)
      throw new Refusal("room_full", { given: room.code });
    else this.#sitIn(room);
  }

  async watch(code: string): Promise<void> {
    const room = await this.#find(code);
    this.#moveTo(room, () => room.watch(this.peer));
  }

  async resume(token: string): Promise<void> {
    const room = await this.around.guesses.attemptToken(async () => {
      const found = await this.around.directory.find(codeOfToken(token));
      return found?.seating.withToken(token) ? found : undefined;
    });
    const player = room?.seating.withToken(token);
    if (!room || !player) throw new Refusal("bad_token");
    this.around.rates.takeAnnouncement(room.spectators.size);
    const reclaim = () => room.resume(this.peer, player, token);
    if (player.peer === this.peer) room.run(reclaim);
    else this.#moveTo(room, reclaim, true);
  }

  leave(code: string | undefined): Promise<void> | undefined {
    const { room } = this;
    const isMeant = code === undefined || normalCode(code) === room?.code;
    const go = () => {
      if (isMeant && this.room === room) {
        this.inRoom((left) => left.leave(this.peer));
        this.room = null;
      }
      this.link.answer(encode({ type: "left" }));
    };
    // Giving up before going lets the one who leaves hear the result too.
    return isMeant ? this.#afterForfeit(go) : void go();
  }

  restart(): Promise<void> | undefined {
    this.seated(({ seating }) => {
      if (seating.size > 1) throw new Refusal("not_solo");
    });
    const { room, peer, around } = this;
    checkMatchMayStart(around.services, peer.address);
    // A class that restarts all day must not use up what its finished games need. A score attack may have set a record.
    if (isShortOfStorage(around.services, peer.address) && room?.setup.settings.mode !== "score")
      room?.round?.discard();
    return this.#afterForfeit(() => this.room === room && this.inRoom((own) => own.startRound(RESTART_COUNTDOWN_MS)));
  }

  withdraw(staysQueued: boolean): void {
    if (!staysQueued && this.around.quickMatch.remove(this.peer))
      this.link.answer(encode({ type: "queue", queued: false }));
    this.inRoom((room) => room.leave(this.peer));
    this.room = null;
  }

  drop(): void {
    this.around.quickMatch.remove(this.peer);
    this.inRoom((room) => room.drop(this.peer));
    this.room = null;
  }

  get #hasCompany(): boolean {
    const { room } = this;
    const own = room?.seating.of(this.peer);
    if (!room || !own || room.round?.result) return false;
    // Anyone can say that they are a bot, and a rated match is company whoever plays it.
    return room.round?.saved.rated === true || room.seating.people.some((person) => person !== own);
  }

  #sitIn(room: Room): void {
    this.#moveTo(room, () => room.sit(this.peer, [this.peer.name]));
  }

  /** Gives up any match that this connection is playing, and goes on once its result has been announced. */
  #afterForfeit(next: () => void): Promise<void> | undefined {
    const player = this.room?.seating.of(this.peer);
    if (player) this.inRoom((room) => room.walkOut(player, "forfeit"));
    const settling = this.room?.round?.settling;
    return settling ? settling.then(next) : void next();
  }

  /** Leaves and enters in one step. Whatever can refuse the entry has been checked, so a refusal costs no seat. */
  #moveTo(room: Room, enter: () => void, staysQueued = false): void {
    if (!this.link.isOpen) return;
    // Within one room it is one step, or the room's bots would take it for a leaving.
    if (this.room === room) this.room = null;
    this.withdraw(staysQueued);
    this.room = room;
    room.run(() => {
      room.leave(this.peer);
      enter();
    });
  }

  async #find(typed: string): Promise<Room> {
    const code = normalCode(typed);
    const room = await this.around.guesses.attempt(() => this.around.directory.find(code));
    if (!room) throw new Refusal("no_room", { given: excerpt(code) });
    room.door.check(this.peer);
    return room;
  }
}
