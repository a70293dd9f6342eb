import { type Dealer, itemAt, type Result, type Rules } from "@wellduel/engine";
import { type Cancel, type MatchResult, type Phase, rulesOfRoom } from "@wellduel/protocol";
import type { ResultStore } from "../journal/result-store.ts";
import type { LogBatch, RoundSnapshot } from "../journal/snapshot.ts";
import { HostedMatch, type MatchDependencies } from "../match/hosted-match.ts";
import { LogMeter } from "../match/log-meter.ts";
import type { Ticker } from "../match/ticker.ts";
import type { RatingChanges } from "../storage/results.ts";
import type { Runtime } from "../support/runtime.ts";
import { finishedMatch } from "./finished-match.ts";
import { countWin, resultOf, seriesAfter, sidesOf } from "./outcome.ts";
import type { Player, Roster } from "./roster.ts";
import type { RoomSetup } from "./setup.ts";

/** A result waits this long for its commit, and is then announced without it. */
const COMMIT_MS = 2000;

export interface RoundDependencies extends MatchDependencies, Runtime<"wallMs" | "reportFault"> {
  readonly ticker: Ticker;
  /** Absent on a server that stores nothing. */
  readonly results: ResultStore | undefined;
  dealerFor(rules: Rules, secret: Buffer): Dealer;
}

export interface RoundEvents {
  /** Something that the `room` message shows has changed. */
  changed(): void;
  /** Only what the journal keeps has changed. */
  changedSilently(): void;
  /** A timer or the database has a step to run, which needs the same guard as a client's command. */
  stepDue(step: () => void): void;
}

interface RoundSetup {
  readonly code: string;
  readonly setup: RoomSetup;
  readonly roster: Roster;
  readonly saved: RoundSnapshot;
  /** For a round that is recovered from the journal. */
  readonly played?: LogBatch;
}

type End = NonNullable<RoundSnapshot["end"]>;

/** One match of a room, from its countdown, through any pauses, to its result. It stands still until `countDown`. */
export class Round {
  readonly hosted: HostedMatch;
  readonly logMeter: LogMeter;
  #phase: Exclude<Phase, "lobby"> = "playing";
  readonly #saved: RoundSnapshot;
  #storing: Promise<void> | null = null;
  readonly #room: Omit<RoundSetup, "saved" | "played">;
  /** As they were at the start. */
  readonly #players: readonly Player[];
  #isDiscarded = false;
  #countdownEndsMs = 0;
  #announcedMs: number | undefined;
  #cancelTimer: Cancel | null = null;

  constructor(
    { saved, played, ...room }: RoundSetup,
    private readonly dependencies: RoundDependencies,
    private readonly events: RoundEvents,
  ) {
    const { setup, roster } = room;
    const rules = rulesOfRoom(setup.rules, setup.seats, setup.settings, sidesOf(setup, saved.entrants));
    const players = roster.players.filter(({ sitsOut }) => !sitsOut);
    const watching = roster.clients.filter(
      (client) => roster.playerOf(client)?.sitsOut ?? roster.spectators.has(client),
    );
    // `Buffer.from` would give a part of Node's shared pool, and the dealer would keep all 8 KB of that alive.
    const dealer = dependencies.dealerFor(rules, Buffer.alloc(saved.secret.length / 2, saved.secret, "hex"));
    this.hosted = new HostedMatch({ rules, dealer, played, position: setup.position }, players, watching, dependencies);
    this.logMeter = new LogMeter(this.hosted.match.log, rules.seats);
    this.#room = room;
    this.#saved = saved;
    this.#players = players;
    roster.setInPlay(this.hosted.match.standings.playing.map(({ seat }) => seat));
  }

  get phase(): Phase {
    return this.#phase;
  }

  get saved(): Readonly<RoundSnapshot> {
    return this.#saved;
  }

  /** Once it has been announced. */
  get result(): MatchResult | undefined {
    return this.#phase === "over" ? this.#saved.end?.result : undefined;
  }

  /** When its result was first announced. */
  get announcedMs(): number | undefined {
    return this.#announcedMs;
  }

  /** From the match's end until its result is announced. */
  get storing(): Promise<void> | null {
    return this.#storing;
  }

  /** Paused by its players, or recovered and waiting for them. */
  get isSuspended(): boolean {
    return this.#phase === "playing" && !this.hosted.isRunning && !this.#saved.end;
  }

  /** Those who are still seated, and whose boards have not gone out. */
  get playersInPlay(): Player[] {
    const { boards, standings } = this.hosted.match;
    const isInPlay = (seat: number) => standings.left.has(itemAt(boards, seat)) && boards[seat]?.end?.reason !== "left";
    return this.#room.roster.players.filter(({ sitsOut, seats }) => !sitsOut && seats.some(isInPlay));
  }

  get countdownMs(): number | undefined {
    if (this.#phase !== "countdown") return undefined;
    return Math.max(0, Math.round(this.#countdownEndsMs - this.dependencies.clock.now()));
  }

  countDown(ms: number): void {
    const { hosted, events } = this;
    const { clock, ticker } = this.dependencies;
    this.#phase = "countdown";
    this.#saved.paused = false;
    this.#countdownEndsMs = clock.now() + ms;
    const play = () => {
      this.#phase = "playing";
      this.#cancelTimer = ticker.add((nowMs) => hosted.isTickDue(nowMs) && events.stepDue(() => hosted.tick()));
      hosted.start(events.changed);
    };
    this.#cancelTimer = clock.after(ms, () => events.stepDue(play));
    events.changed();
    hosted.sendCompleteToAll();
  }

  pause(): void {
    this.stopTimers();
    this.#phase = "playing";
    this.#saved.paused = true;
    // In a countdown the boards are standing still already.
    if (this.hosted.isRunning) this.hosted.pause();
  }

  /** It will not be stored when it ends. */
  discard(): void {
    this.#isDiscarded = true;
  }

  /** The round goes on without the player, if it can. */
  forfeit(player: Player, reason: "forfeit" | "disconnect"): void {
    // They were never connected to this run of the server, and its failure must cost no rating.
    if (reason === "disconnect" && !player.lostClient) this.#saved.rated = false;
    try {
      this.hosted.forfeit(player, reason);
    } catch (error) {
      // The player must still be able to leave a match that is broken.
      this.dependencies.reportFault(error);
      this.end({ winner: null, reason: "error" });
    }
    const { result } = this.hosted.match;
    if (result) this.end(result);
    else this.events.changedSilently();
  }

  /** Ends the round with this result, unless its boards have already reached one. A round ends once. */
  end(proposed: Result): void {
    const saved = this.#saved;
    if (saved.end) return;
    this.stopTimers();
    try {
      this.hosted.finish(proposed);
    } catch (error) {
      // A match that is too broken to stop still gets its result.
      this.dependencies.reportFault(error);
    }
    const { match } = this.hosted;
    const { roster, setup } = this.#room;
    const outcome = match.result ?? proposed;
    const hasWonEnough = countWin(roster, setup, match, outcome.winner);
    const [{ seriesGame: game }, { firstTo }] = [saved, setup.settings];
    // A tournament has its pairing played on in another room.
    const ending = { leaderWinsAfterDraws: !setup.pairing };
    const series = game ? seriesAfter(outcome, { firstTo, game, wins: [...roster.wins] }, ending) : undefined;
    const result = resultOf(match, saved, outcome, { hasWonEnough, series });
    saved.end = { result, atMs: this.dependencies.wallMs() };
    this.#storeAndAnnounce(saved.end);
  }

  /** An end is journalled in the same transaction as its result, so after a recovery that is stored already. */
  announceRecoveredEnd(): void {
    const { end } = this.#saved;
    if (end) this.#announce({ ...end.result, stored: this.#isKept(end.result) || undefined });
  }

  stopTimers(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = null;
  }

  /** Before its first piece, only a rated match or a tournament's has anything to keep. A practice game never has. */
  #isKept({ players }: MatchResult): boolean {
    if (this.#room.setup.settings.practice) return false;
    const isAtStake = this.#saved.rated || this.#room.setup.pairing !== undefined;
    return !this.#isDiscarded && (isAtStake || players.some(({ pieces }) => pieces > 0));
  }

  #storeAndAnnounce(end: End): void {
    const { results, clock } = this.dependencies;
    const { result } = end;
    if (!results || !this.#isKept(result)) {
      this.#announce(result);
      return;
    }
    let resolveStoring = () => {};
    this.#storing = new Promise((resolve) => {
      resolveStoring = resolve;
    });
    const onOutcome = (changes: RatingChanges | null) => {
      if (changes === null && this.result) return;
      const players = result.players.map((player, seat) => ({ ...player, rating: changes?.[seat] }));
      this.events.stepDue(() => this.#announce({ ...result, players, stored: changes !== null }));
      resolveStoring();
    };
    this.#cancelTimer = clock.after(COMMIT_MS, () => onOutcome(null));
    this.events.changedSilently();
    results.store(
      finishedMatch(this.#room, this.hosted.match, this.#saved, end),
      { players: this.#players, logSize: this.logMeter.size },
      onOutcome,
    );
  }

  #announce(result: MatchResult): void {
    this.stopTimers();
    if (!this.result) {
      const { roster } = this.#room;
      for (const player of roster.players)
        roster.update(player, { ready: player.ready && player.sitsOut === true, wantsPause: false });
      roster.setInPlay([]);
      this.#announcedMs = this.dependencies.clock.now();
    }
    this.#storing = null;
    this.#phase = "over";
    this.#saved.end &&= { ...this.#saved.end, result };
    this.events.changed();
  }
}
