import { hasManySeats, itemAt } from "@wellduel/engine";
import { type Cancel, isLasting, type Named, type Person, Refusal, shortName } from "@wellduel/protocol";
import { type Client, personOfProfile } from "../clients/client.ts";
import type { Entrant, RoomSnapshot } from "../journal/snapshot.ts";
import type { Participant } from "../match/publisher.ts";
import type { Runtime } from "../support/runtime.ts";
import { hashOf } from "../support/secrets.ts";

/** A name and its marks, with who it belongs to. */
export type Member = Named & { readonly person: string };

export const SERVER_BOT = "bot";

/** Who is to be seated. */
export interface SeatRequest {
  /** One for each seat. */
  readonly names: readonly string[];
  readonly person: string;
  /** Of the first seat. */
  readonly profile: string | null;
  readonly bot: boolean;
  readonly team?: number | undefined;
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
  /** Has no board in the match that is on, or whose result is shown. */
  readonly sitsOut?: boolean | undefined;
  readonly wantsPause: boolean;
  /** The client whose connection was lost, if it was in this run of the server. It is likely to be the one that comes back. */
  readonly lostClient?: Client | undefined;
  /** While the player is not connected: since when, and for how long from then their seats are kept. */
  readonly reclaim: { readonly sinceMs: number; readonly keptMs: number; readonly cancel: Cancel } | null;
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
  /** These two index the players, since every key looks one up. */
  #bySeat: (Player | undefined)[] = [];
  readonly #byClient = new Map<Client, Player>();
  #wins: number[];
  #teamWins: readonly number[] = [];
  /** By free seat: its last player, while they watch. */
  #stoodUp: (Client | undefined)[] = [];
  /** Seats with a board in the match that is on. Nobody else may take one, even if its player has left. */
  #inPlay: readonly number[] = [];

  constructor(
    size: number,
    private readonly runtime: Runtime<"clock" | "limits">,
    private readonly options: RosterOptions,
  ) {
    this.#wins = new Array<number>(size).fill(0);
  }

  get size(): number {
    return this.#wins.length;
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

  /** By team. It may be shorter than the number of teams. */
  get teamWins(): readonly number[] {
    return this.#teamWins;
  }

  get clients(): Client[] {
    return [...this.#players.flatMap(({ client }) => client ?? []), ...this.#spectators];
  }

  get freeSeats(): number[] {
    return [...this.#wins.keys()].filter((seat) => !this.at(seat) && !this.#inPlay.includes(seat));
  }

  get humans(): Player[] {
    return this.#players.filter(({ bot }) => !bot);
  }

  /** The free seats whose last player is now watching. */
  get stoodUp(): number[] {
    return this.freeSeats.filter((seat) => this.#stoodUp[seat]);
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
      return {
        ...this.#label(itemAt(player.names, index), player.bot, profile),
        profile,
        ...(hasManySeats(this.size) && { seat, team: player.team }),
      };
    });
  }

  get named(): (Named | null)[] {
    return this.entrants.map((entrant) => entrant && { name: entrant.name, bot: entrant.bot, guest: entrant.guest });
  }

  personOf(client: Client): Person {
    return { id: client.id, ...this.memberOf(client), display: client.quiet || undefined };
  }

  memberOf(someone: Client | Player): Member {
    const { bot, profile, person } = someone;
    return { ...this.#label("names" in someone ? itemAt(someone.names, 0) : someone.name, bot, profile), person };
  }

  at(seat: number): Player | undefined {
    return this.#bySeat[seat];
  }

  playerOf(client: Client): Player | undefined {
    return this.#byClient.get(client);
  }

  requirePlayer(client: Client): Player {
    const player = this.playerOf(client);
    if (!player) throw new Refusal("not_seated");
    return player;
  }

  withToken(token: string): Player | undefined {
    const hash = hashOf(token);
    return this.#players.find(({ tokenHash }) => tokenHash === hash);
  }

  /** The player whose seats are being kept for this client's device or profile. */
  keptFor({ person, profile, quiet }: Client): Player | undefined {
    const isTheirs = (player: Player) => player.person === person || (profile !== null && player.profile === profile);
    return quiet ? undefined : this.#players.find((player) => !player.client && isTheirs(player));
  }

  /** The player of this client's profile, connected or not. */
  withProfileOf({ profile, quiet }: Client): Player | undefined {
    return quiet || profile === null ? undefined : this.#players.find((player) => player.profile === profile);
  }

  /** Takes a free seat for each name. Follow it with `connect` or `disconnect`. */
  seat(request: SeatRequest, seats: readonly number[] = this.freeSeats.slice(0, request.names.length)): Player {
    for (const seat of seats) [this.#stoodUp[seat], this.#wins[seat]] = [undefined, 0];
    return this.#add({ ...request, seats, sitsOut: true, ...this.#newToken() });
  }

  get saved(): RoomSnapshot["players"] {
    return this.#players.map(({ seats, names, bot, botLevel, profile, tokenHash, person, team, sitsOut }) => ({
      ...{ seats: [...seats], names: [...names], person: isLasting(person) ? person : undefined },
      ...{ bot, botLevel, profile, tokenHash, team, sitsOut },
    }));
  }

  /** A server bot is started again, so it needs a token that is known. */
  restore({ players, wins, teamWins }: RoomSnapshot, wantsPause: boolean): void {
    for (const saved of players) {
      const { botLevel, profile, seats } = saved;
      const person = saved.person ?? (botLevel ? SERVER_BOT : profile ? personOfProfile(profile) : `seat.${seats[0]}`);
      this.disconnect(this.#add({ ...saved, person, token: undefined, ...(botLevel && this.#newToken()) }, wantsPause));
    }
    this.setWins(wins, teamWins);
  }

  update(player: Player, change: Partial<Player>): void {
    if (player.client && change.client !== undefined) this.#byClient.delete(player.client);
    Object.assign(player, change);
    if (change.client) this.#byClient.set(change.client, player);
  }

  /** No more players are seated than that. Those beyond the last seat move to free ones, with their wins. */
  resize(size: number): void {
    for (const player of this.#players.filter(({ seats }) => itemAt(seats, 0) >= size)) {
      const [from, to] = [itemAt(player.seats, 0), itemAt(this.freeSeats, 0)];
      this.#wins[to] = itemAt(this.#wins, from);
      this.#bySeat[to] = player;
      this.update(player, { seats: [to] });
    }
    this.#wins = Array.from({ length: size }, (_, seat) => this.#wins[seat] ?? 0);
    this.#bySeat = this.#bySeat.slice(0, size);
    this.#stoodUp = [];
  }

  setInPlay(seats: readonly number[]): void {
    this.#inPlay = seats;
  }

  /** A player who comes back without their token gets a new one, if a recovery has left only its hash. */
  connect(player: Player, client: Client, token = player.token): void {
    player.reclaim?.cancel();
    this.update(player, {
      client,
      lostClient: undefined,
      reclaim: null,
      ...(token === undefined ? this.#newToken() : { token }),
    });
    if (!player.botLevel) this.update(player, { address: client.connection.address, person: client.person });
  }

  /** The player's seats are kept for so long after their connection was lost. */
  disconnect(player: Player, keptMs = this.runtime.limits.reclaimMs): void {
    const { clock } = this.runtime;
    const sinceMs = player.reclaim?.sinceMs ?? clock.now();
    player.reclaim?.cancel();
    const cancel = clock.after(Math.max(0, keptMs - (clock.now() - sinceMs)), () =>
      this.options.onNotReclaimed(player),
    );
    this.update(player, {
      client: null,
      lostClient: player.client ?? player.lostClient,
      reclaim: { sinceMs, keptMs, cancel },
    });
  }

  /** The player has gone, but their seats stay theirs for as long as the room lasts. */
  vacate(player: Player): void {
    player.reclaim?.cancel();
    this.update(player, { client: null, reclaim: null, ready: false, wantsPause: false });
  }

  /** `spectator` is their client, if it is about to watch. */
  remove(player: Player, spectator?: Client): void {
    player.reclaim?.cancel();
    // The last round keeps its players for as long as the room lasts, and must not keep their closed sockets too.
    this.update(player, { client: null, lostClient: undefined, reclaim: null });
    this.#players = this.#players.filter((each) => each !== player);
    for (const seat of player.seats) [this.#stoodUp[seat], this.#bySeat[seat]] = [spectator, undefined];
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
    for (const [seat, each] of this.#stoodUp.entries()) if (each === client) this.#stoodUp[seat] = undefined;
    return this.#spectators.delete(client);
  }

  /** A seat or a team that is not given has none. */
  setWins(wins: readonly number[], teamWins: readonly number[] = []): void {
    this.#teamWins = teamWins;
    for (const seat of this.#wins.keys()) this.#wins[seat] = wins[seat] ?? 0;
  }

  clearReadyAndPause(): void {
    for (const player of this.#players) this.update(player, { ready: false, wantsPause: false });
  }

  #add(given: SeatRequest & Pick<Player, "seats" | "token" | "tokenHash" | "sitsOut">, wantsPause = false): Player {
    const player = { ...given, client: null, ready: false, wantsPause, reclaim: null };
    this.#players = [...this.#players, player];
    for (const seat of player.seats) this.#bySeat[seat] = player;
    return player;
  }

  #newToken(): Pick<Player, "token" | "tokenHash"> {
    const token = this.options.newToken();
    return { token, tokenHash: hashOf(token) };
  }

  #label(whole: string, bot: boolean, profile: string | null): Named {
    const name = hasManySeats(this.size) ? shortName(whole) : whole;
    return { name, bot: bot || undefined, guest: (this.options.marksGuests && !bot && profile === null) || undefined };
  }
}

type Commands =
  "seat" | "restore" | "update" | "connect" | "disconnect" | "remove" | "clear" | "setWins" | "resize" | "setInPlay";
export type RosterView = Omit<Roster, Commands | "vacate" | "addSpectator" | "removeSpectator" | "clearReadyAndPause">;
