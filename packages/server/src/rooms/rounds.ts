import { hasManySeats, type Position } from "@wellduel/engine";
import { encodeRefusal, NO_HANDICAP, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { LogBatch, RoundSnapshot } from "../journal/snapshot.ts";
import { SECRET_BYTES } from "../match/secret-dealer.ts";
import { newId } from "../support/codes.ts";
import type { Runtime } from "../support/runtime.ts";
import { startsAtOnce } from "./practice.ts";
import type { Player, Roster } from "./roster.ts";
import { Round, type RoundDependencies, type RoundEvents } from "./round.ts";
import { changedSetup, type RoomSetup, type SetupChange } from "./setup.ts";

export const COUNTDOWN_MS = 3000;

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

  /** The server is running a series that has not had its last game. */
  get seriesIsOn(): boolean {
    const saved = this.#current?.saved;
    return saved?.seriesGame !== undefined && !saved.end?.result.series?.isOver;
  }

  /** What would be a way out of a match is also one out of a series, between its games. */
  get matchOrSeriesIsOn(): boolean {
    return this.matchIsOn || this.seriesIsOn;
  }

  /** Whether the client sits with a human, in a series or in a rated match, and not just over a result. */
  hasOpponent(client: Client): boolean {
    const own = this.roster.playerOf(client);
    if (!own || (this.#current?.result && !this.seriesIsOn)) return false;
    // Any client can say that it is a bot, so in those two that makes no difference.
    return this.seriesIsOn || this.#current?.saved.rated === true || this.roster.humans.some((human) => human !== own);
  }

  /** Whether the profile plays in the match that is on, or played in the one whose result is shown. */
  wasEnteredBy(profile: string): boolean {
    return this.#current?.saved.entrants.some((each) => each.profile === profile) ?? false;
  }

  checkNoMatchIsOn(): void {
    if (this.matchIsOn) throw new Refusal("match_on");
    if (this.seriesIsOn) throw new Refusal("series_on");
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

  /** The caller announces it. */
  configure(change: SetupChange): void {
    const setup = changedSetup(this.#setup, change);
    const forgetsSeriesWon = hasManySeats(setup.seats) && this.#isSeriesOver;
    if (forgetsSeriesWon || setup.settings.firstTo !== this.#setup.settings.firstTo) this.roster.setWins([]);
    this.#setup = setup;
    this.backToLobby();
    this.roster.clearReadyAndPause();
  }

  /** As players come and go. Unlike `configure`, it leaves a result on show. A rated room has no handicaps. */
  setHandicap(seat: number, percent: number): void {
    const { settings } = this.#setup;
    const listed = settings.garbagePercent;
    if (settings.rated || percent === (listed[seat] ?? NO_HANDICAP)) return;
    const length = Math.max(listed.length, seat + 1);
    const garbagePercent = Array.from({ length }, (_, each) =>
      each === seat ? percent : (listed[each] ?? NO_HANDICAP),
    );
    this.#setup = { ...this.#setup, settings: { ...settings, garbagePercent } };
  }

  /** The other players sit it out. While a series is on, it is that series' next game. */
  start({ countdownMs = COUNTDOWN_MS, rated = false, players = this.roster.players } = {}): void {
    const { roster } = this;
    const last = this.#current?.saved;
    if (this.seriesIsOn && last?.seriesGame) {
      this.#begin({ rated: last.rated, seriesGame: last.seriesGame + 1 }, players, countdownMs);
      return;
    }
    const { firstTo, teams } = this.#setup.settings;
    const wins = teams
      ? roster.teamWins
      : roster.players.flatMap(({ seats }) => seats.map((seat) => roster.wins[seat] ?? 0));
    if (this.#isSeriesOver || (firstTo > 0 && Math.max(...wins) >= firstTo)) roster.setWins([]);
    this.#begin({ rated }, players, Math.min(countdownMs, this.#countdownMs));
  }

  /** Starts a duel's series from `wins` or 0–0, to the settings' `firstTo`. Its later games start by themselves, and leaving loses it. */
  startSeries({ rated, wins = [] }: { readonly rated: boolean; readonly wins?: readonly number[] }): void {
    this.roster.setWins(wins);
    this.#begin(
      { rated, seriesGame: wins.reduce((games, count) => games + count, 1) },
      this.roster.players,
      COUNTDOWN_MS,
    );
  }

  /** With `played`, the round is recovered from the journal. */
  open(saved: RoundSnapshot, played?: LogBatch, position = this.#setup.position): Round {
    const { code, roster } = this;
    const { settings } = this.#setup;
    const { garbagePercent = settings.garbagePercent } = saved;
    const setup = { ...this.#setup, position, settings: { ...settings, garbagePercent } };
    this.#current = new Round({ code, setup, roster, saved, played }, this.dependencies, this.events);
    return this.#current;
  }

  /** A recovered match waits for all who are still in it, then counts down. */
  continueIfAllAreBack(): void {
    const round = this.#current;
    if (round?.isSuspended && !round.saved.paused && round.playersInPlay.every(({ client }) => client))
      round.countDown(this.#countdownMs);
  }

  /** A pause needs every player's consent, which the server's bots always give, and ends when any withdraws it. */
  requestPause(player: Player, wantsPause: boolean): void {
    const { current: round, roster } = this;
    if (!round || round.saved.end || player.wantsPause === wantsPause) return;
    const agrees = (each: Player) => each === player || each.wantsPause || (each.botLevel && !player.botLevel);
    const address = player.botLevel ? undefined : player.address;
    if (round.saved.paused || (wantsPause && roster.players.every(agrees))) {
      this.setPaused(!round.saved.paused, address);
    } else if (!round.isSuspended) {
      if (wantsPause && address) this.dependencies.results?.chargeForPause(address);
      roster.update(player, { wantsPause });
      this.events.changed();
    }
  }

  /** Without anyone's consent. A pause is charged to the address. */
  setPaused(paused: boolean, address: string | undefined): void {
    const { current: round, roster } = this;
    if (!round || round.saved.end || (paused ? round.isSuspended : !round.saved.paused)) return;
    if (paused && address) this.dependencies.results?.chargeForPause(address);
    for (const each of roster.players) roster.update(each, { wantsPause: paused });
    if (!paused) {
      round.countDown(this.#countdownMs);
      return;
    }
    round.pause();
    this.events.changed();
  }

  /** Between the games of a series it is the next game that is given up, so that a stored result always decides a series. */
  forfeit(player: Player, reason: "forfeit" | "disconnect"): void {
    this.#forfeitMatch(player, reason);
    if (!this.seriesIsOn) return;
    this.start();
    this.#forfeitMatch(player, reason);
  }

  /** Unlike `configure`, it leaves the round running. The caller announces it. */
  replaceSetup(setup: RoomSetup): void {
    this.#setup = setup;
  }

  /** Drops the round with no result, and starts one from this position at once. */
  goOnFrom(position: Position | undefined): void {
    this.#current?.stopTimers();
    this.#begin({ rated: false }, this.roster.players, 0, position);
  }

  abandon(): void {
    this.#current?.end({ winner: null, reason: "abandoned" });
  }

  /** Ends the round if its boards have reached a result, or its log is full. `Practice` deals with a full log of its own. */
  endIfDue(): void {
    const round = this.#current;
    if (!round || round.saved.end) return;
    const { result } = round.hosted.match;
    if (result) round.end(result);
    else if (!this.#setup.settings.practice && round.logMeter.size >= this.dependencies.limits.logSize)
      this.#endIfLogIsFull(round);
  }

  get #countdownMs(): number {
    return startsAtOnce(this.#setup) ? 0 : COUNTDOWN_MS;
  }

  #begin(
    kind: Pick<RoundSnapshot, "rated" | "seriesGame">,
    players: readonly Player[],
    countdownMs: number,
    position?: Position,
  ): void {
    const { roster, dependencies } = this;
    const { garbagePercent } = this.#setup.settings;
    const secret = dependencies.randomBytes(SECRET_BYTES).toString("hex");
    for (const player of roster.players) roster.update(player, { sitsOut: !players.includes(player) || undefined });
    const entrants = roster.entrants.flatMap((each, seat) => (each && !roster.at(seat)?.sitsOut ? each : []));
    const saved = { match: newId(dependencies), secret, ...kind, paused: false, entrants, garbagePercent, end: null };
    this.open(saved, undefined, position).countDown(countdownMs);
  }

  /** A match that nobody is connected to any more has no winner. */
  #forfeitMatch(player: Player, reason: "forfeit" | "disconnect"): void {
    const round = this.#current;
    if (!round || round.saved.end || player.sitsOut) return;
    const isDeserted = round.playersInPlay.includes(player) && !round.playersInPlay.some(({ client }) => client);
    // It was the server that went away, which must not put anyone out of a tournament.
    const isExcused = this.#setup.pairing !== undefined && !player.lostClient;
    if (reason === "disconnect" && (isDeserted || isExcused)) this.abandon();
    else round.forfeit(player, reason);
  }

  /** The wins may not show it: its winner may have left, and taken theirs along. */
  get #isSeriesOver(): boolean {
    const result = this.#current?.result;
    return result?.series?.isOver ?? result?.seriesWon ?? false;
  }

  #endIfLogIsFull(round: Round): void {
    const { logSize: max, manySeatsLogTimes } = this.dependencies.limits;
    const { size, lists } = round.logMeter;
    if (hasManySeats(this.roster.size)) {
      if (size >= max * manySeatsLogTimes || lists >= max) round.end({ winner: null, reason: "time" });
      return;
    }
    // A draw would be a way out of a duel, so whoever filled the log loses.
    const player = this.roster.at(round.logMeter.busiestSeat);
    if (!player) return;
    this.dependencies.metrics.refused("log_full");
    player.client?.connection.send(encodeRefusal(new Refusal("log_full", { max })));
    this.forfeit(player, "forfeit");
  }
}

export type RoundsView = Pick<
  Rounds,
  "setup" | "current" | "matchIsOn" | "seriesIsOn" | "matchOrSeriesIsOn" | "hasOpponent" | "wasEnteredBy"
>;
