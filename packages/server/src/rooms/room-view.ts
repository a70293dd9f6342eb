import { type AdminReport, type Clock, encode, type Phase, type RoomSummary, type Seat } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { JournalledRoom } from "../journal/journal.ts";
import type { RoomSnapshot } from "../journal/snapshot.ts";
import type { HostedMatch } from "../match/hosted-match.ts";
import { SNAPSHOT_VERSION } from "../storage/journal-tables.ts";
import type { Presence } from "./presence.ts";
import type { Player, RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";

/** All that can be read of a room from outside, and the forms in which it is sent, listed and journalled. */
export class RoomView implements JournalledRoom {
  constructor(
    readonly code: string,
    private readonly roster: RosterView,
    private readonly rounds: RoundsView,
    private readonly presence: Pick<Presence, "countedSpectators">,
    private readonly clock: Clock,
  ) {}

  get matchIsOn(): boolean {
    return this.rounds.matchIsOn;
  }

  /** The match that is on, or has just ended. */
  get match(): { readonly id: string; readonly hosted: Pick<HostedMatch, "isRunning" | "frame" | "match"> } | null {
    const round = this.rounds.current;
    return round && { id: round.saved.match, hosted: round.hosted };
  }

  /** From a match's end until its result is announced. */
  get storing(): Promise<void> | null {
    return this.rounds.current?.storing ?? null;
  }

  get clients(): Client[] {
    return this.roster.clients;
  }

  get isAttended(): boolean {
    return this.roster.isAttended;
  }

  get spectatorCount(): number {
    return this.roster.spectators.size;
  }

  get freeSeatCount(): number {
    return this.roster.freeSeats.length;
  }

  /** Its row in the list of rooms. A private room has none, nor has one without players. */
  get summary(): RoomSummary | null {
    const { code, roster } = this;
    const { rules, settings } = this.rounds.setup;
    if (!settings.public || roster.players.length === 0) return null;
    const { title, mode } = settings;
    const spectators = this.presence.countedSpectators.length;
    return { code, title, rules, mode, phase: this.#phase, seats: roster.named, spectators };
  }

  get adminRow(): AdminReport["rooms"][number] {
    const { code, roster } = this;
    const { settings } = this.rounds.setup;
    const players = roster.named.flatMap((named) => named?.name ?? []);
    const spectators = this.spectatorCount;
    return { code, title: settings.title, public: settings.public, phase: this.#phase, players, spectators };
  }

  has(client: Client): boolean {
    return this.roster.playerOf(client) !== undefined || this.roster.spectators.has(client);
  }

  /** Empty for a spectator. */
  seatsOf(client: Client): readonly number[] {
    return this.roster.playerOf(client)?.seats ?? [];
  }

  hasToken(token: string): boolean {
    return this.roster.withToken(token) !== undefined;
  }

  hasOpponent(client: Client): boolean {
    return this.rounds.hasOpponent(client);
  }

  isPlayedBy(profile: string): boolean {
    return this.matchIsOn && this.rounds.wasEnteredBy(profile);
  }

  /** The `room` message for a player, or for any spectator. */
  messageFor(player: Player | undefined): string {
    const { setup, current: round } = this.rounds;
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
      host: this.roster.host?.seats[0] ?? null,
      you: [...(player?.seats ?? [])],
      token: player?.token,
      result: round?.result,
    });
  }

  snapshot(): RoomSnapshot {
    const { roster, rounds } = this;
    const players = roster.players.map(({ seats, names, bot, botLevel, profile, tokenHash }) => ({
      ...{ seats: [...seats], names: [...names] },
      ...{ bot, botLevel, profile, tokenHash },
    }));
    const round = rounds.current?.saved ?? null;
    return { version: SNAPSHOT_VERSION, setup: rounds.setup, wins: [...roster.wins], players, round };
  }

  get #phase(): Phase {
    return this.rounds.current?.phase ?? "lobby";
  }

  get #seats(): (Seat | null)[] {
    const { roster } = this;
    return roster.named.map((named, seat) => {
      const player = roster.at(seat);
      if (!player || !named) return null;
      const { ready, wantsPause, reclaim, client, botLevel } = player;
      const reclaimMs = reclaim ? Math.max(0, Math.round(reclaim.endsMs - this.clock.now())) : undefined;
      const wins = roster.wins[seat] ?? 0;
      return { ...named, botLevel, ready, connected: client !== null, wins, wantsPause, reclaimMs };
    });
  }
}
