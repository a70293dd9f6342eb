import { type Cancel, encode, encodeRefusal, Refusal, type RoomSummary } from "@wellduel/protocol";
import type { Journalled } from "../journal/journal.ts";
import type { LogBatch, RoomSnapshot } from "../journal/snapshot.ts";
import type { Peer } from "../peer.ts";
import { hashOf } from "../secrets.ts";
import type { Services } from "../services.ts";
import { Chat } from "./chat.ts";
import { newToken } from "./codes.ts";
import { Door } from "./door.ts";
import { HouseBots } from "./house-bots.ts";
import { chargeForPause, checkMatchMayStart } from "./match-costs.ts";
import { Presence } from "./presence.ts";
import { COUNTDOWN_MS, newRound, Round, type Venue } from "./round.ts";
import { SeatLine } from "./seat-line.ts";
import { type Player, Seating, type Sitter } from "./seating.ts";
import { changedSetup, type RoomSetup, type SetupChange } from "./setup.ts";

/** A place where players meet: who is in it, and the round that they are playing or have just played. */
export class Room implements Venue, Journalled {
  readonly seating: Seating;
  readonly spectators = new Set<Peer>();
  readonly presence: Presence;
  readonly bots: HouseBots;
  readonly chat: Chat;
  readonly line: SeatLine;
  readonly door = new Door(this);
  round: Round | null = null;
  /** While nobody is here and no seat is kept. */
  vacancy: { readonly sinceMs: number; readonly cancel: Cancel } | null = null;

  #isClosed = false;

  constructor(
    readonly code: string,
    public setup: RoomSetup,
    private readonly services: Services,
    private readonly onClose: () => void,
  ) {
    this.seating = new Seating(setup.seats, services.storage !== undefined);
    this.presence = new Presence(this, services.clock);
    this.chat = new Chat(this, services.clock);
    this.line = new SeatLine(this, services);
    this.bots = new HouseBots(this, services);
    this.#watchVacancy();
  }

  get peers(): Peer[] {
    return [...this.seating.players.flatMap(({ peer }) => peer ?? []), ...this.spectators];
  }

  get matchIsOn(): boolean {
    return this.round !== null && !this.round.result;
  }

  /** Whether anyone but the server's own bots is connected to it. */
  get isAttended(): boolean {
    return this.spectators.size > 0 || this.seating.players.some(({ peer, botLevel }) => peer && !botLevel);
  }

  /** Its line in the list of rooms. A private room has none, nor has one without players. */
  get summary(): RoomSummary | null {
    const { rules, settings } = this.setup;
    if (!settings.public || this.seating.players.length === 0) return null;
    const phase = this.round?.phase ?? "lobby";
    const spectators = this.presence.audience.length;
    return {
      code: this.code,
      title: settings.title,
      rules,
      mode: settings.mode,
      phase,
      seats: this.seating.named,
      spectators,
    };
  }

  /** Every change to a room goes through here. A refusal passes; any other throw ends this room's match, and no more. */
  run(step: () => void): void {
    try {
      step();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.services.reportFault(error);
      this.round?.end({ winner: null, reason: "error" });
    } finally {
      const result = this.round?.hosted.match.result;
      if (result) this.round?.end(result);
      else this.#boundLog();
      this.bots.review();
      this.line.review();
      this.#watchVacancy();
    }
  }

  sit(peer: Peer, names: readonly string[]): void {
    this.spectators.delete(peer);
    const { profile, bot, address } = peer;
    this.seating.add({ names, profile, bot, address }, peer, newToken(this.services, this.code));
    this.round = null;
    this.announce();
    this.#introduce(peer);
  }

  /** Keeps a seat for one who will come with its token. */
  reserve(sitter: Sitter): Player {
    const player = this.seating.add(sitter, null, newToken(this.services, this.code));
    this.round = null;
    this.#keepSeat(player);
    return player;
  }

  watch(peer: Peer): void {
    this.spectators.add(peer);
    if (!peer.quiet) this.bots.watcherCame(peer);
    this.greet(peer);
  }

  resume(peer: Peer, player: Player, token: string): void {
    const old = player.peer;
    player.absence?.cancel();
    player.absence = null;
    player.peer = peer;
    player.token = token;
    if (!player.botLevel) player.address = peer.address;
    if (old !== peer) old?.replaced();
    this.announce();
    this.round?.hosted.openEpoch(player);
    this.#introduce(peer);
    const wasRecovered = this.round?.isHeld && !this.round.saved.paused;
    if (wasRecovered && this.seating.players.every((each) => each.peer)) this.round?.countDown(COUNTDOWN_MS);
  }

  /** Tells one peer all that there is to know. */
  greet(peer: Peer): void {
    peer.send(this.#describe(this.seating.of(peer)));
    this.round?.hosted.sendComplete(peer);
    this.#introduce(peer);
  }

  /** For a peer that has missed messages. As ever, the final boards come before the result. */
  retell(peer: Peer): void {
    if (this.round?.result) this.round.hosted.sendComplete(peer);
    this.greet(peer);
  }

  /** The peer hears nothing more of this room. */
  leave(peer: Peer): void {
    const player = this.seating.of(peer);
    this.spectators.delete(peer);
    if (player) this.unseat(player, "forfeit");
    this.presence.changed();
  }

  /** A lost connection is not a leave: its seats are kept for a while, and its boards run on. */
  drop(peer: Peer): void {
    const player = this.seating.of(peer);
    if (this.spectators.delete(peer)) this.bots.watcherDropped(peer);
    this.presence.changed();
    if (!player) return;
    this.#keepSeat(player);
    if (!this.matchIsOn) player.ready = false;
    this.round?.hosted.openEpoch(player);
    this.announce();
  }

  /** Ends the match that this player is giving up. */
  walkOut(player: Player, reason: "forfeit" | "disconnect"): void {
    if (!this.round || !this.matchIsOn) return;
    const rival = this.seating.players.find((each) => each !== player);
    const abandoned = reason === "disconnect" && !rival?.peer;
    this.round.end(abandoned ? { winner: null, reason: "abandoned" } : { winner: rival?.seats[0] ?? null, reason });
  }

  /** Throws a refusal unless this player may start one more match. The server's bots were checked when they were added. */
  checkMayStart({ address, botLevel }: Player): void {
    if (address !== undefined && !botLevel) checkMatchMayStart(this.services, address);
  }

  chargeForPause({ address, botLevel }: Player): void {
    if (address !== undefined && !botLevel && this.services.journal) chargeForPause(this.services, address);
  }

  configure(change: SetupChange): void {
    const setup = changedSetup(this.setup, change);
    if (setup.settings.firstTo !== this.setup.settings.firstTo) this.seating.wins.fill(0);
    this.setup = setup;
    this.round = null;
    this.seating.clearWishes();
    this.announce();
  }

  /** Returns whether it started. A rematch waits on the line for a seat. */
  startIfReady(): boolean {
    const isDue = !this.matchIsOn && this.seating.allReady && !this.line.outgoing;
    if (isDue) this.startRound(COUNTDOWN_MS);
    return isDue;
  }

  startRound(countdownMs: number, rated = false): void {
    const { firstTo } = this.setup.settings;
    if (firstTo > 0 && Math.max(...this.seating.wins) >= firstTo) this.seating.wins.fill(0);
    this.round = new Round(newRound(this, this.services, rated), this, this.services);
    this.round.countDown(countdownMs);
  }

  snapshot(): RoomSnapshot {
    const { players, wins } = this.seating;
    const saved = players.map(({ seats, names, bot, botLevel, profile, tokenHash }) => ({
      seats: [...seats],
      names: [...names],
      bot,
      botLevel,
      profile,
      tokenHash,
    }));
    return { setup: this.setup, wins, players: saved, round: this.round?.saved ?? null };
  }

  /** Every seat is kept as if its connection had just dropped. A match waits for all its players, then counts down. */
  restore({ players, wins, round }: RoomSnapshot, played: LogBatch): void {
    const { seating, services } = this;
    for (const saved of players) {
      const token = saved.botLevel ? newToken(services, this.code) : undefined;
      const player = seating.put({ ...saved, tokenHash: token ? hashOf(token) : saved.tokenHash });
      this.#keepSeat(Object.assign(player, { token, wantsPause: round?.paused ?? false }));
    }
    seating.wins.splice(0, wins.length, ...wins);
    this.round = round && new Round(round, this, services, played);
    services.journal?.changed(this, played.entries.length);
    this.run(() => {
      this.round?.announceEnd();
      this.bots.restart();
    });
  }

  changed(): void {
    if (!this.#isClosed) this.services.journal?.changed(this);
  }

  announce(): void {
    this.changed();
    for (const player of this.seating.players) player.peer?.send(this.#describe(player));
    if (this.spectators.size === 0) return;
    const text = this.#describe(undefined);
    for (const spectator of this.spectators) spectator.send(text);
  }

  close(): void {
    this.#isClosed = true;
    for (const player of this.seating.players) this.seating.remove(player);
    this.bots.review();
    this.round?.stopTimers();
    this.presence.stop();
    this.line.stop();
    this.vacancy?.cancel();
    this.services.journal?.closed(this.code);
    this.onClose();
  }

  unseat(player: Player, reason: "forfeit" | "disconnect"): void {
    player.peer = null;
    this.walkOut(player, reason);
    this.seating.remove(player);
    // Whoever stays said ready to this opponent, not to the next.
    this.seating.clearWishes();
    this.presence.changed();
    // A free seat is no news before the result that explains it.
    if (this.round?.settling) this.changed();
    else this.announce();
  }

  /** A draw would be a way out of a match, so a full log is a forfeit by whoever filled it. */
  #boundLog(): void {
    const { round, services } = this;
    const max = services.limits.logSize;
    if (!round || round.saved.end || round.logMeter.size < max) return;
    const player = this.seating.at(round.logMeter.busiestSeat);
    if (!player) return;
    services.tally.refused("log_full");
    player.peer?.send(encodeRefusal(new Refusal("log_full", { max })));
    this.walkOut(player, "forfeit");
  }

  #introduce(peer: Peer): void {
    this.presence.greet(peer);
    this.chat.greet(peer);
  }

  #keepSeat(player: Player): void {
    const { clock, limits } = this.services;
    const cancel = clock.after(limits.reclaimMs, () => this.run(() => this.unseat(player, "disconnect")));
    player.peer = null;
    player.absence = { endsMs: clock.now() + limits.reclaimMs, cancel };
  }

  #describe(player: Player | undefined): string {
    const { round, seating } = this;
    return encode({
      type: "room",
      code: this.code,
      rules: this.setup.rules,
      settings: this.setup.settings,
      phase: round?.phase ?? "lobby",
      paused: round?.isHeld ?? false,
      rated: round?.saved.rated || undefined,
      countdownMs: round?.countdownMs,
      seats: seating.view(this.services.clock.now()),
      host: seating.host?.seats[0] ?? null,
      you: [...(player?.seats ?? [])],
      token: player?.token,
      result: round?.result,
    });
  }

  #watchVacancy(): void {
    const { clock, limits } = this.services;
    if (this.#isClosed || this.seating.players.length + this.spectators.size > 0) {
      this.vacancy?.cancel();
      this.vacancy = null;
    } else {
      this.vacancy ??= { sinceMs: clock.now(), cancel: clock.after(limits.emptyRoomMs, () => this.close()) };
    }
  }
}
