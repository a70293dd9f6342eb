import { hashMatch, type Result } from "@wellduel/engine";
import { type Cancel, type MatchResult, type Phase, rulesOfRoom } from "@wellduel/protocol";
import { packLog } from "@wellduel/protocol/replay";
import { HostedMatch } from "../hosting/hosted-match.ts";
import { LogMeter } from "../hosting/log-meter.ts";
import { SECRET_BYTES } from "../hosting/secret-dealer.ts";
import type { LogBatch, RoundSnapshot } from "../journal/snapshot.ts";
import type { Peer } from "../peer.ts";
import type { Services } from "../services.ts";
import type { FinishedMatch, RatingChanges } from "../storage/results.ts";
import { newId } from "./codes.ts";
import { chargeForStoring } from "./match-costs.ts";
import type { Player, Seating } from "./seating.ts";
import type { RoomSetup } from "./setup.ts";

export const COUNTDOWN_MS = 3000;
/** A result waits this long for its commit, and is then announced without it. */
const COMMIT_MS = 2000;

/** What a round needs of its room. */
export interface Venue {
  readonly code: string;
  readonly setup: RoomSetup;
  readonly seating: Seating;
  readonly spectators: ReadonlySet<Peer>;
  /** Tells everyone the room as it now stands. */
  announce(): void;
  /** Tells the journal alone. */
  changed(): void;
  /** Runs a step that no message started, with the care that a message's step gets. */
  run(step: () => void): void;
}

type End = NonNullable<RoundSnapshot["end"]>;

export function newRound({ seating }: Venue, services: Services, rated: boolean): RoundSnapshot {
  const secret = services.randomBytes(SECRET_BYTES).toString("hex");
  return {
    match: newId(services),
    secret,
    rated,
    paused: false,
    entrants: seating.entrants.flatMap((each) => each ?? []),
    end: null,
  };
}

/** One match of a room, from its countdown, through any pauses, to its result. */
export class Round {
  readonly hosted: HostedMatch;
  phase: Exclude<Phase, "lobby"> = "playing";
  /** Once it has been announced. */
  result: MatchResult | undefined;
  /** From the match's end until its result is announced. */
  settling: Promise<void> | null = null;
  readonly logMeter: LogMeter;
  readonly #setup: RoomSetup;
  readonly #players: readonly Player[];
  #isDiscarded = false;
  #countdownEndsMs = 0;
  #cancel: Cancel | null = null;

  /** It stands still until `countDown`. With `played`, it is taken up from the journal. */
  constructor(
    readonly saved: RoundSnapshot,
    private readonly venue: Venue,
    private readonly services: Services,
    played?: LogBatch,
  ) {
    this.#setup = venue.setup;
    const rules = rulesOfRoom(venue.setup.rules, venue.setup.seats, venue.setup.settings);
    const dealer = services.dealerFor(rules, Buffer.from(saved.secret, "hex"));
    this.hosted = new HostedMatch({ rules, dealer, played }, venue.seating.players, venue.spectators, services);
    this.logMeter = new LogMeter(this.hosted.match.log, rules.seats);
    this.#players = venue.seating.players;
  }

  get id(): string {
    return this.saved.match;
  }

  get isRunning(): boolean {
    return this.hosted.isRunning;
  }

  /** Paused by its players, or recovered and waiting for them. */
  get isHeld(): boolean {
    return this.phase === "playing" && !this.isRunning && !this.saved.end;
  }

  get countdownMs(): number | undefined {
    if (this.phase !== "countdown") return undefined;
    return Math.max(0, Math.round(this.#countdownEndsMs - this.services.clock.now()));
  }

  get logLength(): number {
    return this.hosted.match.log.length;
  }

  batchFrom(position: number): LogBatch {
    const { log, boards } = this.hosted.match;
    return {
      entries: packLog(log.slice(position)),
      clock: this.hosted.frame,
      boards: boards.map(({ frame }) => frame),
    };
  }

  countDown(ms: number): void {
    const { clock, ticker } = this.services;
    this.phase = "countdown";
    this.saved.paused = false;
    this.#countdownEndsMs = clock.now() + ms;
    const play = () => {
      this.phase = "playing";
      this.#cancel = ticker.add(() => this.hosted.keepTime() && this.venue.run(() => this.hosted.tick()));
      this.hosted.start(() => this.venue.announce());
    };
    this.#cancel = clock.after(ms, () => this.venue.run(play));
    this.venue.announce();
    this.hosted.show();
  }

  pause(): void {
    this.stopTimers();
    this.saved.paused = true;
    this.hosted.pause();
  }

  /** It will not be stored when it ends. */
  discard(): void {
    this.#isDiscarded = true;
  }

  /** Ends the round with this result, unless its boards have already reached one. A round ends once. */
  end(proposed: Result): void {
    if (this.saved.end) return;
    // Not coming back after the server's own failure costs no rating.
    if (this.isHeld && !this.saved.paused && proposed.reason === "disconnect") this.saved.rated = false;
    this.stopTimers();
    try {
      this.hosted.finish(proposed);
    } catch (error) {
      // A match that is too broken to stop still gets its result.
      this.services.reportFault(error);
    }
    const { boards, result } = this.hosted.match;
    const { winner, reason } = result ?? proposed;
    const { seating } = this.venue;
    const { firstTo } = this.#setup.settings;
    const wins = winner === null ? 0 : (seating.wins[winner] ?? 0) + 1;
    if (winner !== null) seating.wins[winner] = wins;
    const frames = Math.min(...boards.map(({ end, frame }) => end?.frame ?? frame));
    const players = boards.map(({ seat, pieces, lines, attack, score }) => {
      const { name = "", bot, guest } = this.saved.entrants[seat] ?? {};
      return { name, bot, guest, pieces, lines, attack, score };
    });
    const seriesWon = firstTo > 0 && wins >= firstTo;
    this.saved.end = {
      result: { winner, reason, match: this.id, frames, seriesWon, players },
      atMs: this.services.wallMs(),
    };
    this.#settle(this.saved.end);
  }

  /** After a recovery. An end is journalled in the same transaction as its result, so that is stored already. */
  announceEnd(): void {
    const { end } = this.saved;
    if (end) this.#announce({ ...end.result, stored: this.#isKept(end.result) || undefined });
  }

  /** Before its first piece, only a rated match has anything to keep. */
  #isKept({ players }: MatchResult): boolean {
    return !this.#isDiscarded && (this.saved.rated || players.some(({ pieces }) => pieces > 0));
  }

  /** Stores the result and then announces it. */
  #settle(end: End): void {
    const { journal, clock } = this.services;
    const { result } = end;
    if (!journal || !this.#isKept(result)) {
      this.#announce(result);
      return;
    }
    let release = () => {};
    this.settling = new Promise((resolve) => {
      release = resolve;
    });
    const onOutcome = (changes: RatingChanges | null) => {
      if (changes === null && this.result) return;
      const players = result.players.map((player, seat) => ({ ...player, rating: changes?.[seat] }));
      this.venue.run(() => this.#announce({ ...result, players, stored: changes !== null }));
      release();
    };
    this.#cancel = clock.after(COMMIT_MS, () => onOutcome(null));
    this.venue.changed();
    chargeForStoring(this.services, this.#players, result, this.logMeter.size);
    journal.store(this.#finished(end), onOutcome);
  }

  stopTimers(): void {
    this.#cancel?.();
    this.#cancel = null;
  }

  #announce(result: MatchResult): void {
    this.stopTimers();
    if (!this.result) this.venue.seating.clearWishes();
    this.settling = null;
    this.phase = "over";
    this.result = result;
    this.saved.end &&= { ...this.saved.end, result };
    this.venue.announce();
  }

  #finished({ result, atMs }: End): FinishedMatch {
    const { mode, level, preview, hold, garbagePercent, public: listed } = this.#setup.settings;
    const rules = { name: this.#setup.rules, mode, level, preview, hold, garbagePercent };
    const { match } = this.hosted;
    const recording = result.reason === "error" ? null : { rules, hash: hashMatch(match), log: packLog(match.log) };
    const { rated, entrants } = this.saved;
    return {
      code: this.venue.code,
      result,
      endedMs: atMs,
      listed,
      rated,
      profiles: entrants.map(({ profile }) => profile),
      rules,
      recording,
    };
  }
}
