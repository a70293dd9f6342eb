import { itemAt } from "@wellduel/engine";
import { type Cancel, type Named, type Person, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Entrant, RoomSnapshot } from "../journal/snapshot.ts";
import type { Participant } from "../match/hosted-match.ts";
import type { Runtime } from "../support/runtime.ts";
import { hashOf } from "../support/secrets.ts";

/** Who is to be seated. */
export interface SeatRequest {
  /** One for each seat. */
  readonly names: readonly string[];
  /** Of the first seat. */
  readonly profile: string | null;
  readonly bot: boolean;
  /** For one of the server's own bots. */
  readonly botLevel?: number | undefined;
  /** Their matches are charged to it. For a server bot, it is that of whoever added the bot. It is not journalled. */
  readonly address?: string | undefined;
}

/** Whoever holds one seat token. A player outlasts a dropped connection. */
export interface Player extends Participant, SeatRequest {
  readonly tokenHash: string;
  /** Only its hash is journalled, so after a recovery it is unknown until the player sends it. */
  readonly token: string | undefined;
  readonly ready: boolean;
  readonly wantsPause: boolean;
  /** While the player is not connected: when their seats are given up. */
  readonly reclaim: { readonly endsMs: number; readonly cancel: Cancel } | null;
}

interface RosterOptions {
  /** This server has profiles, so someone without one is shown as a guest. */
  readonly marksGuests: boolean;
  newToken(): string;
  onNotReclaimed(player: Player): void;
}

/** Who is in a room: the players in their seats, with their wins, and the spectators. */
export class Roster {
  /** In the order that they sat down. */
  #players: readonly Player[] = [];
  readonly #spectators = new Set<Client>();
  readonly #wins: number[];

  constructor(
    readonly size: number,
    private readonly runtime: Runtime<"clock" | "limits">,
    private readonly options: RosterOptions,
  ) {
    this.#wins = new Array<number>(size).fill(0);
  }

  get players(): readonly Player[] {
    return this.#players;
  }

  get spectators(): ReadonlySet<Client> {
    return this.#spectators;
  }

  /** By seat. */
  get wins(): readonly number[] {
    return this.#wins;
  }

  get clients(): Client[] {
    return [...this.#players.flatMap(({ client }) => client ?? []), ...this.#spectators];
  }

  get freeSeats(): number[] {
    return [...this.#wins.keys()].filter((seat) => !this.at(seat));
  }

  get humans(): Player[] {
    return this.#players.filter(({ bot }) => !bot);
  }

  get host(): Player | undefined {
    return this.humans[0] ?? this.#players[0];
  }

  /** Whether anyone but the server's own bots is connected. */
  get isAttended(): boolean {
    return this.#spectators.size > 0 || this.#players.some(({ client, botLevel }) => client && !botLevel);
  }

  get entrants(): (Entrant | null)[] {
    return this.#wins.map((_, seat) => {
      const player = this.at(seat);
      if (!player) return null;
      const index = player.seats.indexOf(seat);
      const profile = index === 0 ? player.profile : null;
      return { ...this.#label(itemAt(player.names, index), player.bot, profile), profile };
    });
  }

  get named(): (Named | null)[] {
    return this.entrants.map((entrant) => entrant && { name: entrant.name, bot: entrant.bot, guest: entrant.guest });
  }

  personOf({ id, name, bot, profile }: Client): Person {
    return { id, ...this.#label(name, bot, profile) };
  }

  at(seat: number): Player | undefined {
    return this.#players.find(({ seats }) => seats.includes(seat));
  }

  playerOf(client: Client): Player | undefined {
    return this.#players.find((player) => player.client === client);
  }

  requirePlayer(client: Client): Player {
    const player = this.playerOf(client);
    if (!player) throw new Refusal("not_seated");
    return player;
  }

  withToken(token: string): Player | undefined {
    return this.#players.find((player) => player.tokenHash === hashOf(token));
  }

  /** Takes a free seat for each name, and starts the count of wins again. Follow it with `connect` or `disconnect`. */
  seat(request: SeatRequest): Player {
    this.setWins([]);
    return this.#add({ ...request, seats: this.freeSeats.slice(0, request.names.length), ...this.#newToken() });
  }

  /** A server bot is started again, so it needs a token that is known. */
  restore(players: RoomSnapshot["players"], wins: readonly number[], wantsPause: boolean): void {
    for (const saved of players)
      this.disconnect(this.#add({ ...saved, token: undefined, ...(saved.botLevel && this.#newToken()) }, wantsPause));
    this.setWins(wins);
  }

  update(player: Player, change: Partial<Player>): void {
    Object.assign(player, change);
  }

  connect(player: Player, client: Client, token = player.token): void {
    player.reclaim?.cancel();
    const address = player.botLevel ? player.address : client.connection.address;
    this.update(player, { client, token, address, reclaim: null });
  }

  /** The player's seats are kept for a while. */
  disconnect(player: Player): void {
    const { clock, limits } = this.runtime;
    const cancel = clock.after(limits.reclaimMs, () => this.options.onNotReclaimed(player));
    this.update(player, { client: null, reclaim: { endsMs: clock.now() + limits.reclaimMs, cancel } });
  }

  remove(player: Player): void {
    player.reclaim?.cancel();
    this.update(player, { client: null });
    this.#players = this.#players.filter((each) => each !== player);
  }

  clear(): void {
    for (const player of this.#players) this.remove(player);
    this.#spectators.clear();
  }

  addSpectator(client: Client): void {
    this.#spectators.add(client);
  }

  /** Returns whether it was one. */
  removeSpectator(client: Client): boolean {
    return this.#spectators.delete(client);
  }

  /** A seat that is not given has none. */
  setWins(wins: readonly number[]): void {
    for (const seat of this.#wins.keys()) this.#wins[seat] = wins[seat] ?? 0;
  }

  clearReadyAndPause(): void {
    for (const player of this.#players) this.update(player, { ready: false, wantsPause: false });
  }

  #add(given: SeatRequest & Pick<Player, "seats" | "token" | "tokenHash">, wantsPause = false): Player {
    const player = { ...given, client: null, ready: false, wantsPause, reclaim: null };
    this.#players = [...this.#players, player];
    return player;
  }

  #newToken(): Pick<Player, "token" | "tokenHash"> {
    const token = this.options.newToken();
    return { token, tokenHash: hashOf(token) };
  }

  #label(name: string, bot: boolean, profile: string | null): Named {
    return { name, bot: bot || undefined, guest: (this.options.marksGuests && !bot && profile === null) || undefined };
  }
}

type Commands = "seat" | "restore" | "update" | "connect" | "disconnect" | "remove" | "clear" | "setWins";
export type RosterView = Omit<Roster, Commands | "addSpectator" | "removeSpectator" | "clearReadyAndPause">;
