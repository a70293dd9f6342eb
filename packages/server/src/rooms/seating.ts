import { itemAt } from "@wellduel/engine";
import type { Cancel, Named, Person, Seat } from "@wellduel/protocol";
import type { Entrant } from "../journal/snapshot.ts";
import type { Contender, Peer } from "../peer.ts";
import { hashOf } from "../secrets.ts";

/** Who is sitting down. */
export interface Sitter {
  /** One for each seat. */
  names: readonly string[];
  /** Of the first seat. */
  profile: string | null;
  readonly bot: boolean;
  /** For one of the server's own bots. */
  readonly botLevel?: number | undefined;
  /** Whose share their matches come out of: for one of the server's bots, that of whoever added it. It is not journalled. */
  address?: string | undefined;
}

export interface Player extends Contender, Sitter {
  readonly tokenHash: string;
  /** Only its hash is journalled, so after a recovery it is unknown until the player brings it. */
  token: string | undefined;
  peer: Peer | null;
  ready: boolean;
  wantsPause: boolean;
  /** While the connection is dropped. */
  absence: { readonly endsMs: number; readonly cancel: Cancel } | null;
}

/** Who holds which seat of a room, and their tally. */
export class Seating {
  /** In the order that they sat down. */
  players: readonly Player[] = [];
  readonly wins: number[];

  /** `hasProfiles`: on this server, someone without one is marked as a guest. */
  constructor(
    readonly size: number,
    private readonly hasProfiles: boolean,
  ) {
    this.wins = new Array<number>(size).fill(0);
  }

  get freeSeats(): number[] {
    return [...this.wins.keys()].filter((seat) => !this.at(seat));
  }

  get host(): Player | undefined {
    return this.people[0] ?? this.players[0];
  }

  get people(): Player[] {
    return this.players.filter(({ bot }) => !bot);
  }

  get allReady(): boolean {
    return this.freeSeats.length === 0 && this.players.every(({ ready }) => ready);
  }

  get entrants(): (Entrant | null)[] {
    return this.wins.map((_, seat) => {
      const player = this.at(seat);
      if (!player) return null;
      const index = player.seats.indexOf(seat);
      const profile = index === 0 ? player.profile : null;
      const guest = this.hasProfiles && !player.bot && profile === null;
      return { name: itemAt(player.names, index), bot: player.bot || undefined, guest: guest || undefined, profile };
    });
  }

  get named(): (Named | null)[] {
    return this.entrants.map((entrant) => entrant && { name: entrant.name, bot: entrant.bot, guest: entrant.guest });
  }

  /** How anyone in the room is named, seated or not. */
  personOf({ id, name, bot, profile }: Peer): Person {
    return { id, name, bot: bot || undefined, guest: (this.hasProfiles && !bot && profile === null) || undefined };
  }

  at(seat: number): Player | undefined {
    return this.players.find(({ seats }) => seats.includes(seat));
  }

  of(peer: Peer): Player | undefined {
    return this.players.find((player) => player.peer === peer);
  }

  withToken(token: string): Player | undefined {
    return this.players.find((player) => player.tokenHash === hashOf(token));
  }

  /** Takes a free seat for each name. A new face starts a new tally. */
  add(sitter: Sitter, peer: Peer | null, token: string): Player {
    const seats = this.freeSeats.slice(0, sitter.names.length);
    this.wins.fill(0);
    return Object.assign(this.put({ ...sitter, seats, tokenHash: hashOf(token) }), { peer, token });
  }

  put({
    names,
    profile,
    bot,
    botLevel,
    address,
    seats,
    tokenHash,
  }: Sitter & Pick<Player, "seats" | "tokenHash">): Player {
    // Field by field, so that every player has one shape in V8.
    const player: Player = {
      names,
      profile,
      bot,
      botLevel,
      address,
      seats,
      tokenHash,
      token: undefined,
      peer: null,
      ready: false,
      wantsPause: false,
      absence: null,
    };
    this.players = [...this.players, player];
    return player;
  }

  remove(player: Player): void {
    player.absence?.cancel();
    player.peer = null;
    this.players = this.players.filter((each) => each !== player);
  }

  /** Forgets who was ready and who wanted a pause. */
  clearWishes(): void {
    for (const player of this.players) {
      player.ready = false;
      player.wantsPause = false;
    }
  }

  view(nowMs: number): (Seat | null)[] {
    return this.named.map((named, seat) => {
      const player = this.at(seat);
      if (!player || !named) return null;
      const { ready, wantsPause, absence, peer, botLevel } = player;
      const reclaimMs = absence ? Math.max(0, Math.round(absence.endsMs - nowMs)) : undefined;
      return { ...named, botLevel, ready, connected: peer !== null, wins: this.wins[seat] ?? 0, wantsPause, reclaimMs };
    });
  }
}
