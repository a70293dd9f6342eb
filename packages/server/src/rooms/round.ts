import { type Dealer, hashMatch, type Result, type Rules } from "@wellduel/engine";
import { type Cancel, type MatchResult, NO_HANDICAP, type Phase, rulesOfRoom } from "@wellduel/protocol";
import { packLog } from "@wellduel/protocol/replay";
import type { ResultStore } from "../journal/result-store.ts";
import type { LogBatch, RoundSnapshot } from "../journal/snapshot.ts";
import { HostedMatch, type MatchDependencies } from "../match/hosted-match.ts";
import { LogMeter } from "../match/log-meter.ts";
import type { Ticker } from "../match/ticker.ts";
import type { FinishedMatch, RatingChanges } from "../storage/results.ts";
import type { Runtime } from "../support/runtime.ts";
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
  readonly roster: Pick<Roster, "players" | "spectators" | "wins" | "setWins" | "clearReadyAndPause">;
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
  #cancelTimer: Cancel | null = null;

  constructor(
    { saved, played, ...room }: RoundSetup,
    private readonly dependencies: RoundDependencies,
    private readonly events: RoundEvents,
  ) {
    const { setup, roster } = room;
    const rules = rulesOfRoom(setup.rules, setup.seats, setup.settings);
    const dealer = dependencies.dealerFor(rules, Buffer.from(saved.secret, "hex"));
    this.hosted = new HostedMatch({ rules, dealer, played }, roster.players, roster.spectators, dependencies);
    this.logMeter = new LogMeter(this.hosted.match.log, rules.seats);
    this.#room = room;
    this.#saved = saved;
    this.#players = roster.players;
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

  /** From the match's end until its result is announced. */
  get storing(): Promise<void> | null {
    return this.#storing;
  }

  /** Paused by its players, or recovered and waiting for them. */
  get isSuspended(): boolean {
    return this.#phase === "playing" && !this.hosted.isRunning && !this.#saved.end;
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
      this.#cancelTimer = ticker.add(() => hosted.isTickDue() && events.stepDue(() => hosted.tick()));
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

  /** Ends the round with this result, unless its boards have already reached one. A round ends once. */
  end(proposed: Result): void {
    const saved = this.#saved;
    if (saved.end) return;
    // Not coming back after the server's own failure costs no rating.
    if (this.isSuspended && !saved.paused && proposed.reason === "disconnect") saved.rated = false;
    this.stopTimers();
    try {
      this.hosted.finish(proposed);
    } catch (error) {
      // A match that is too broken to stop still gets its result.
      this.dependencies.reportFault(error);
    }
    const { boards, result } = this.hosted.match;
    const { winner, reason } = result ?? proposed;
    const { roster, setup } = this.#room;
    const { firstTo, garbagePercent } = setup.settings;
    roster.setWins(roster.wins.map((wins, seat) => wins + Number(seat === winner)));
    const seriesWon = firstTo > 0 && winner !== null && (roster.wins[winner] ?? 0) >= firstTo;
    const frames = Math.min(...boards.map(({ end, frame }) => end?.frame ?? frame));
    const players = boards.map(({ seat, pieces, lines, attack, score }) => {
      const { name = "", bot, guest } = saved.entrants[seat] ?? {};
      const handicap = garbagePercent[seat] === NO_HANDICAP ? undefined : garbagePercent[seat];
      return { name, bot, guest, pieces, lines, attack, score, garbagePercent: handicap };
    });
    const atMs = this.dependencies.wallMs();
    saved.end = { result: { winner, reason, match: saved.match, frames, seriesWon, players }, atMs };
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

  /** Before its first piece, only a rated match has anything to keep. */
  #isKept({ players }: MatchResult): boolean {
    return !this.#isDiscarded && (this.#saved.rated || players.some(({ pieces }) => pieces > 0));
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
    results.store(this.#finished(end), { players: this.#players, logSize: this.logMeter.size }, onOutcome);
  }

  #announce(result: MatchResult): void {
    this.stopTimers();
    if (!this.result) this.#room.roster.clearReadyAndPause();
    this.#storing = null;
    this.#phase = "over";
    this.#saved.end &&= { ...this.#saved.end, result };
    this.events.changed();
  }

  #finished({ result, atMs: endedMs }: End): FinishedMatch {
    const { code, setup } = this.#room;
    const { mode, level, preview, hold, garbagePercent, public: listed } = setup.settings;
    const rules = { name: setup.rules, mode, level, preview, hold, garbagePercent };
    const { match } = this.hosted;
    const recording = result.reason === "error" ? null : { rules, hash: hashMatch(match), log: packLog(match.log) };
    const { rated, entrants } = this.#saved;
    return { code, result, endedMs, listed, rated, profiles: entrants.map(({ profile }) => profile), rules, recording };
  }
}
