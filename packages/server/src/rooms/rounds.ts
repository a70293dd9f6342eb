import { encodeRefusal, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { LogBatch, RoundSnapshot } from "../journal/snapshot.ts";
import { SECRET_BYTES } from "../match/secret-dealer.ts";
import { newId } from "../support/codes.ts";
import type { Runtime } from "../support/runtime.ts";
import type { Player, Roster } from "./roster.ts";
import { Round, type RoundDependencies, type RoundEvents } from "./round.ts";
import { changedSetup, type RoomSetup, type SetupChange } from "./setup.ts";

const COUNTDOWN_MS = 3000;

export type RoundsDependencies = RoundDependencies & Runtime<"randomBytes">;
/** Runs a step that changes a room, under the room's guard against errors. */
export type RunStep = RoundEvents["stepDue"];

/** A room's settings, and the round that is being played or was just played under them: its start, pauses and forfeits. */
export class Rounds {
  #setup: RoomSetup;
  #current: Round | null = null;

  constructor(
    private readonly code: string,
    setup: RoomSetup,
    private readonly roster: Roster,
    private readonly dependencies: RoundsDependencies,
    private readonly events: RoundEvents,
  ) {
    this.#setup = setup;
  }

  get setup(): RoomSetup {
    return this.#setup;
  }

  /** Null in the lobby. */
  get current(): Round | null {
    return this.#current;
  }

  get matchIsOn(): boolean {
    return this.#current !== null && !this.#current.result;
  }

  /** Whether the client sits with a human, or in a rated match, and not just over a result. */
  hasOpponent(client: Client): boolean {
    const own = this.roster.playerOf(client);
    if (!own || this.#current?.result) return false;
    // Any client can say that it is a bot, so in a rated match that makes no difference.
    return this.#current?.saved.rated === true || this.roster.humans.some((human) => human !== own);
  }

  /** Whether the profile plays in the match that is on, or played in the one whose result is shown. */
  wasEnteredBy(profile: string): boolean {
    return this.#current?.saved.entrants.some((each) => each.profile === profile) ?? false;
  }

  checkNoMatchIsOn(): void {
    if (this.matchIsOn) throw new Refusal("match_on");
  }

  /** Throws a refusal if one more result could not be stored. A server bot has no address after a recovery. */
  checkMayStart(address: string | undefined): void {
    if (address !== undefined) this.dependencies.results?.checkMatchMayStart(address);
  }

  /** A class that restarts all day must not use up what its finished games need. A score attack may have set a record. */
  discardIfStorageIsShort({ connection }: Client): void {
    if (this.dependencies.results?.hasSpentHalf(connection.address) && this.#setup.settings.mode !== "score")
      this.#current?.discard();
  }

  backToLobby(): void {
    this.#current = null;
  }

  configure(change: SetupChange): void {
    const setup = changedSetup(this.#setup, change);
    if (setup.settings.firstTo !== this.#setup.settings.firstTo) this.roster.setWins([]);
    this.#setup = setup;
    this.backToLobby();
    this.roster.clearReadyAndPause();
    this.events.changed();
  }

  /** As players come and go. Unlike `configure`, it leaves a result on show. */
  setHandicap(seat: number, percent: number): void {
    const { settings } = this.#setup;
    const [first, second] = settings.garbagePercent;
    const garbagePercent: [number, number] = seat === 0 ? [percent, second] : [first, percent];
    this.#setup = { ...this.#setup, settings: { ...settings, garbagePercent } };
  }

  /** Returns whether it started. */
  startIfAllReady(): boolean {
    const { freeSeats, players } = this.roster;
    const isDue = !this.matchIsOn && freeSeats.length === 0 && players.every(({ ready }) => ready);
    if (isDue) this.start();
    return isDue;
  }

  start({ countdownMs = COUNTDOWN_MS, rated = false } = {}): void {
    const { roster, dependencies } = this;
    const { firstTo, garbagePercent } = this.#setup.settings;
    if (firstTo > 0 && Math.max(...roster.wins) >= firstTo) roster.setWins([]);
    const secret = dependencies.randomBytes(SECRET_BYTES).toString("hex");
    const entrants = roster.entrants.flatMap((each) => each ?? []);
    const saved = { match: newId(dependencies), secret, rated, paused: false, entrants, garbagePercent, end: null };
    this.open(saved).countDown(countdownMs);
  }

  /** With `played`, the round is recovered from the journal. */
  open(saved: RoundSnapshot, played?: LogBatch): Round {
    const { code, roster } = this;
    const { settings } = this.#setup;
    const { garbagePercent = settings.garbagePercent } = saved;
    const setup = { ...this.#setup, settings: { ...settings, garbagePercent } };
    this.#current = new Round({ code, setup, roster, saved, played }, this.dependencies, this.events);
    return this.#current;
  }

  /** A recovered match waits for all its players, then counts down. */
  continueIfAllAreBack(): void {
    const round = this.#current;
    if (round?.isSuspended && !round.saved.paused && this.roster.players.every(({ client }) => client))
      round.countDown(COUNTDOWN_MS);
  }

  /** A pause needs every player's consent, which the server's bots always give, and ends when any withdraws it. */
  requestPause(player: Player, wantsPause: boolean): void {
    const { current: round, roster } = this;
    if (!round || round.saved.end || player.wantsPause === wantsPause) return;
    if (round.saved.paused) {
      for (const each of roster.players) roster.update(each, { wantsPause: false });
      round.countDown(COUNTDOWN_MS);
    } else if (!round.isSuspended) {
      if (wantsPause && player.address && !player.botLevel) this.dependencies.results?.chargeForPause(player.address);
      roster.update(player, { wantsPause });
      if (wantsPause && roster.players.every((each) => each.wantsPause || (each.botLevel && !player.botLevel))) {
        for (const each of roster.players) roster.update(each, { wantsPause: true });
        round.pause();
      }
      this.events.changed();
    }
  }

  forfeit(player: Player, reason: "forfeit" | "disconnect"): void {
    const rival = this.roster.players.find((each) => each !== player);
    if (reason === "disconnect" && !rival?.client) this.abandon();
    else this.#current?.end({ winner: rival?.seats[0] ?? null, reason });
  }

  abandon(): void {
    this.#current?.end({ winner: null, reason: "abandoned" });
  }

  /** Ends the round if its boards have reached a result, or its log is full. */
  endIfDue(): void {
    const round = this.#current;
    if (!round || round.saved.end) return;
    const { result } = round.hosted.match;
    const max = this.dependencies.limits.logSize;
    if (result) round.end(result);
    // A draw would be a way out of a match, so whoever filled the log loses.
    const player = !result && round.logMeter.size >= max && this.roster.at(round.logMeter.busiestSeat);
    if (!player) return;
    this.dependencies.metrics.refused("log_full");
    player.client?.connection.send(encodeRefusal(new Refusal("log_full", { max })));
    this.forfeit(player, "forfeit");
  }
}

export type RoundsView = Pick<Rounds, "setup" | "current" | "matchIsOn" | "hasOpponent" | "wasEnteredBy">;
