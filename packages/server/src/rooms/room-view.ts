import { hasManySeats } from "@wellduel/engine";
import type { AdminReport, Clock, MatchResult, Phase, RoomMessage, RoomSummary, Seat } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { JournalledRoom } from "../journal/journal.ts";
import type { RoomSnapshot } from "../journal/snapshot.ts";
import type { HostedMatch } from "../match/hosted-match.ts";
import { SNAPSHOT_VERSION } from "../storage/journal-tables.ts";
import type { Handicaps } from "./handicaps.ts";
import type { HostView } from "./host.ts";
import type { KeptGame } from "./kept-game.ts";
import { ownFiguresIn, resultFor } from "./outcome.ts";
import type { Pairing } from "./pairing.ts";
import type { Presence } from "./presence.ts";
import type { ReadyTimer } from "./ready-timer.ts";
import type { RoomBans } from "./room-bans.ts";
import type { Player, RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";
import type { Series } from "./series.ts";
import type { Starter } from "./starter.ts";

interface ViewParts {
  readonly roster: RosterView;
  readonly rounds: RoundsView;
  readonly host: HostView;
  readonly presence: Pick<Presence, "countedSpectators">;
  readonly readyTimer: Pick<ReadyTimer, "endsMsFor">;
  readonly starter: Pick<Starter, "startsMs">;
  readonly series: Pick<Series, "shown">;
  readonly seatQueue: Pick<SeatQueue, "saved">;
  readonly bans: Pick<RoomBans, "saved">;
  readonly handicaps: Pick<Handicaps, "saved">;
  readonly keptGame: Pick<KeptGame, "isUnattended">;
  readonly pairing: Pick<Pairing, "readyByMs"> | undefined;
}

/** All that can be read of a room from outside, and the forms in which it is sent, listed and journalled. */
export class RoomView implements JournalledRoom {
  #messageCharacters = 0;

  constructor(
    readonly code: string,
    private readonly parts: ViewParts,
    private readonly clock: Clock,
  ) {}

  get matchIsOn(): boolean {
    return this.parts.rounds.matchIsOn;
  }

  get matchOrSeriesIsOn(): boolean {
    return this.parts.rounds.matchOrSeriesIsOn;
  }

  /** The match that is on, or has just ended. */
  get match(): { readonly id: string; readonly hosted: Pick<HostedMatch, "isRunning" | "frame" | "match"> } | null {
    const round = this.parts.rounds.current;
    return round && { id: round.saved.match, hosted: round.hosted };
  }

  /** Once it has been announced. */
  get result(): MatchResult | undefined {
    return this.parts.rounds.current?.result;
  }

  /** From a match's end until its result is announced. */
  get storing(): Promise<void> | null {
    return this.parts.rounds.current?.storing ?? null;
  }

  get clients(): Client[] {
    return this.parts.roster.clients;
  }

  get isAttended(): boolean {
    return this.parts.roster.isAttended;
  }

  get spectatorCount(): number {
    return this.parts.roster.spectators.size;
  }

  get seatCount(): number {
    return this.parts.roster.size;
  }

  get freeSeatCount(): number {
    return this.parts.roster.freeSeats.length;
  }

  /** Its row in the list of rooms. A private room has none, nor has one without players, nor a game that is only being kept. */
  get summary(): RoomSummary | null {
    const { code } = this;
    const { roster } = this.parts;
    const { rules, settings } = this.parts.rounds.setup;
    if (!settings.public || roster.players.length === 0 || this.parts.keptGame.isUnattended) return null;
    const { title, mode, goal, teams, rated } = settings;
    const custom = settings.custom && true;
    const spectators = this.parts.presence.countedSpectators.length;
    return {
      code,
      title,
      rules,
      custom,
      rated,
      mode,
      goal,
      phase: this.#phase,
      seats: roster.named,
      teams: teams || undefined,
      spectators,
    };
  }

  get adminRow(): AdminReport["rooms"][number] {
    const { code } = this;
    const { roster } = this.parts;
    const { settings } = this.parts.rounds.setup;
    const players = roster.named.flatMap((named) => named?.name ?? []);
    const spectators = this.spectatorCount;
    return { code, title: settings.title, public: settings.public, phase: this.#phase, players, spectators };
  }

  has(client: Client): boolean {
    return this.parts.roster.playerOf(client) !== undefined || this.parts.roster.spectators.has(client);
  }

  /** Empty for a spectator. */
  seatsOf(client: Client): readonly number[] {
    return this.parts.roster.playerOf(client)?.seats ?? [];
  }

  /** Whether the client has a board in the match that is on, or is between the games of a series. */
  isInMatch(client: Client): boolean {
    const player = this.parts.roster.playerOf(client);
    return this.matchOrSeriesIsOn && player !== undefined && !player.sitsOut;
  }

  /** Whether a seat is this client's profile's, and no connection has it. */
  hasVacantSeatFor(client: Client): boolean {
    return this.parts.roster.withProfileOf(client)?.client === null;
  }

  hasToken(token: string): boolean {
    return this.parts.roster.withToken(token) !== undefined;
  }

  hasOpponent(client: Client): boolean {
    return this.parts.rounds.hasOpponent(client);
  }

  isPlayedBy(profile: string): boolean {
    return this.matchOrSeriesIsOn && this.parts.rounds.wasEnteredBy(profile);
  }

  /** Changes whenever a part of the `room` message does that no command announces. */
  get indirectState(): string {
    const { roster, host, starter } = this.parts;
    const limits = roster.players.map((player) => [player.reclaim?.keptMs, this.#readyByMs(player)]);
    return JSON.stringify([host.seat ?? host.current, roster.stoodUp, limits, starter.startsMs]);
  }

  /** Changes whenever the `room` message must come before the next state. */
  get stage(): string {
    const { setup, current: round } = this.parts.rounds;
    return [setup.seats, this.#phase, round?.saved.match, round?.isSuspended, round?.result?.stored].join();
  }

  /** The length of the last `room` message that was written. */
  get messageCharacters(): number {
    return this.#messageCharacters;
  }

  /** Gives each client's `room` message. What they have in common is written once. */
  messages(): (client: Client) => string {
    const { roster, rounds, host } = this.parts;
    const hostPerson = host.current?.person;
    const commonByFeatures = new Map<string, string>();
    return (client) => {
      const { result } = rounds.current ?? {};
      const { features } = client;
      const key = result ? features.join() : "";
      const start = commonByFeatures.get(key) ?? this.#commonFields(result && resultFor(features, result));
      commonByFeatures.set(key, start);
      this.#messageCharacters = start.length;
      const player = roster.playerOf(client);
      const isHost = (client.person === hostPerson || player?.person === hostPerson) && !client.quiet;
      const own = {
        isHost: (hostPerson !== undefined && isHost) || undefined,
        you: player?.seats ?? [],
        token: player?.token,
        ownFigures: result && player && !player.sitsOut ? ownFiguresIn(result, features, player.seats[0]) : undefined,
      };
      return `${start.slice(0, -1)},${JSON.stringify(own).slice(1)}`;
    };
  }

  snapshot(): RoomSnapshot {
    const { roster, rounds, host, seatQueue, bans, handicaps } = this.parts;
    return {
      version: SNAPSHOT_VERSION,
      setup: rounds.setup,
      wins: [...roster.wins],
      teamWins: [...roster.teamWins],
      players: roster.saved,
      round: rounds.current?.saved ?? null,
      host: host.saved,
      seatQueue: seatQueue.saved,
      removed: bans.saved,
      handicaps: handicaps.saved,
    };
  }

  #commonFields(result: MatchResult | undefined): string {
    const { roster, rounds, starter } = this.parts;
    const { setup, current: round } = rounds;
    const { stoodUp } = roster;
    const { seat: hostSeat, current: host } = this.parts.host;
    const { teams = 0 } = setup.settings;
    const departed = (round?.saved.entrants ?? []).flatMap(({ seat, name, bot, guest, team }) =>
      seat === undefined || (roster.at(seat) && !roster.at(seat)?.sitsOut) ? [] : { seat, name, bot, guest, team },
    );
    return JSON.stringify({
      type: "room",
      code: this.code,
      rules: setup.rules,
      settings: setup.settings,
      phase: this.#phase,
      paused: round?.isSuspended ?? false,
      rated: round?.saved.rated || undefined,
      series: this.parts.series.shown,
      tournament: setup.pairing && { code: setup.pairing.code, pairing: setup.pairing.pairing },
      countdownMs: round?.countdownMs,
      seats: this.#seats,
      departed: departed.length > 0 ? departed : undefined,
      teamWins: teams > 0 ? Array.from({ length: teams }, (_, team) => roster.teamWins[team] ?? 0) : undefined,
      startsInMs: this.#msUntil(starter.startsMs),
      stoodUp: stoodUp.length > 0 ? stoodUp : undefined,
      host: hostSeat,
      watchingHost: (hostSeat === null && host) || undefined,
      result,
    } satisfies Omit<RoomMessage, "you">);
  }

  #readyByMs(player: Player): number | undefined {
    const { readyTimer, pairing } = this.parts;
    return pairing && !player.ready ? pairing.readyByMs : readyTimer.endsMsFor(player);
  }

  #msUntil(endsMs: number | undefined): number | undefined {
    return endsMs === undefined ? undefined : Math.max(0, Math.round(endsMs - this.clock.now()));
  }

  get #phase(): Phase {
    return this.parts.rounds.current?.phase ?? "lobby";
  }

  get #seats(): (Seat | null)[] {
    const { roster, rounds } = this.parts;
    return roster.named.map((named, seat) => {
      const player = roster.at(seat);
      if (!player || !named) return null;
      const { person, ready, wantsPause, reclaim, client, botLevel } = player;
      return {
        ...{ ...named, person, botLevel, ready, connected: client !== null, wins: roster.wins[seat] ?? 0, wantsPause },
        team: player.team,
        playing: (hasManySeats(roster.size) && rounds.current !== null && !player.sitsOut) || undefined,
        reclaimMs: this.#msUntil(reclaim ? reclaim.sinceMs + reclaim.keptMs : undefined),
        readyWithinMs: this.#msUntil(this.#readyByMs(player)),
      };
    });
  }
}
