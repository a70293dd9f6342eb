import { type AdminReport, type Clock, encode, type Phase, type RoomSummary, type Seat } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { JournalledRoom } from "../journal/journal.ts";
import type { RoomSnapshot } from "../journal/snapshot.ts";
import type { HostedMatch } from "../match/hosted-match.ts";
import { SNAPSHOT_VERSION } from "../storage/journal-tables.ts";
import type { Handicaps } from "./handicaps.ts";
import type { HostView } from "./host.ts";
import type { KeptGame } from "./kept-game.ts";
import type { Presence } from "./presence.ts";
import type { ReadyTimer } from "./ready-timer.ts";
import type { RoomBans } from "./room-bans.ts";
import type { Player, RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";

interface ViewParts {
  readonly roster: RosterView;
  readonly rounds: RoundsView;
  readonly host: HostView;
  readonly presence: Pick<Presence, "countedSpectators">;
  readonly readyTimer: Pick<ReadyTimer, "endsMsFor">;
  readonly seatQueue: Pick<SeatQueue, "saved">;
  readonly bans: Pick<RoomBans, "saved">;
  readonly handicaps: Pick<Handicaps, "saved">;
  readonly keptGame: Pick<KeptGame, "isUnattended">;
}

/** All that can be read of a room from outside, and the forms in which it is sent, listed and journalled. */
export class RoomView implements JournalledRoom {
  constructor(
    readonly code: string,
    private readonly parts: ViewParts,
    private readonly clock: Clock,
  ) {}

  get matchIsOn(): boolean {
    return this.parts.rounds.matchIsOn;
  }

  /** The match that is on, or has just ended. */
  get match(): { readonly id: string; readonly hosted: Pick<HostedMatch, "isRunning" | "frame" | "match"> } | null {
    const round = this.parts.rounds.current;
    return round && { id: round.saved.match, hosted: round.hosted };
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

  get freeSeatCount(): number {
    return this.parts.roster.freeSeats.length;
  }

  /** Its row in the list of rooms. A private room has none, nor has one without players, nor a game that is only being kept. */
  get summary(): RoomSummary | null {
    const { code } = this;
    const { roster } = this.parts;
    const { rules, settings } = this.parts.rounds.setup;
    if (!settings.public || roster.players.length === 0 || this.parts.keptGame.isUnattended) return null;
    const { title, mode } = settings;
    const spectators = this.parts.presence.countedSpectators.length;
    return { code, title, rules, mode, phase: this.#phase, seats: roster.named, spectators };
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

  hasToken(token: string): boolean {
    return this.parts.roster.withToken(token) !== undefined;
  }

  hasOpponent(client: Client): boolean {
    return this.parts.rounds.hasOpponent(client);
  }

  isPlayedBy(profile: string): boolean {
    return this.matchIsOn && this.parts.rounds.wasEnteredBy(profile);
  }

  /** Changes whenever a part of the `room` message does that no command announces. */
  get indirectState(): string {
    const { roster, host, readyTimer } = this.parts;
    const limits = roster.players.map((player) => [player.reclaim?.keptMs, readyTimer.endsMsFor(player)]);
    return JSON.stringify([host.seat ?? host.current, roster.stoodUp, limits]);
  }

  /** The `room` message for a player, or for any spectator. */
  messageFor(player: Player | undefined, isHost: boolean): string {
    const { setup, current: round } = this.parts.rounds;
    const { stoodUp } = this.parts.roster;
    const { seat: hostSeat, current: host } = this.parts.host;
    return encode({
      type: "room",
      code: this.code,
      rules: setup.rules,
      settings: setup.settings,
      phase: this.#phase,
      paused: round?.isSuspended ?? false,
      rated: round?.saved.rated || undefined,
      countdownMs: round?.countdownMs,
      seats: this.#seats,
      stoodUp: stoodUp.length > 0 ? stoodUp : undefined,
      host: hostSeat,
      watchingHost: (hostSeat === null && host) || undefined,
      isHost: isHost || undefined,
      you: [...(player?.seats ?? [])],
      token: player?.token,
      result: round?.result,
    });
  }

  snapshot(): RoomSnapshot {
    const { roster, rounds, host, seatQueue, bans, handicaps } = this.parts;
    return {
      version: SNAPSHOT_VERSION,
      setup: rounds.setup,
      wins: [...roster.wins],
      players: roster.saved,
      round: rounds.current?.saved ?? null,
      host: host.saved,
      seatQueue: seatQueue.saved,
      removed: bans.saved,
      handicaps: handicaps.saved,
    };
  }

  #msUntil(endsMs: number | undefined): number | undefined {
    return endsMs === undefined ? undefined : Math.max(0, Math.round(endsMs - this.clock.now()));
  }

  get #phase(): Phase {
    return this.parts.rounds.current?.phase ?? "lobby";
  }

  get #seats(): (Seat | null)[] {
    const { roster, readyTimer } = this.parts;
    return roster.named.map((named, seat) => {
      const player = roster.at(seat);
      if (!player || !named) return null;
      const { person, ready, wantsPause, reclaim, client, botLevel } = player;
      return {
        ...{ ...named, person, botLevel, ready, connected: client !== null, wins: roster.wins[seat] ?? 0, wantsPause },
        reclaimMs: this.#msUntil(reclaim ? reclaim.sinceMs + reclaim.keptMs : undefined),
        readyWithinMs: this.#msUntil(readyTimer.endsMsFor(player)),
      };
    });
  }
}
