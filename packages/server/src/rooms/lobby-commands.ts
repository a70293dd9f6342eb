import { hasManySeats } from "@wellduel/engine";
import { encodeRefusal, excerpt, type Game, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Announcer } from "./announcer.ts";
import type { Handicaps } from "./handicaps.ts";
import type { HostView } from "./host.ts";
import type { Pairing } from "./pairing.ts";
import type { RatedAgreement } from "./rated-agreement.ts";
import type { RoomBots } from "./room-bots.ts";
import type { Player, Roster } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";
import type { Seating } from "./seating.ts";
import { changedSetup, gameOf, type SetupChange } from "./setup.ts";
import type { Starter } from "./starter.ts";
import type { Teams } from "./teams.ts";

const NAMED_IN_A_REFUSAL = 5;

/** The server bot in one seat, or all of them. */
interface WhichBots {
  readonly seat?: number | undefined;
  readonly all?: boolean | undefined;
}

interface LobbyParts {
  readonly code: string;
  readonly roster: Roster;
  readonly rounds: Rounds;
  readonly seatQueue: Pick<SeatQueue, "playerLosingSeat">;
  readonly bots: RoomBots;
  readonly host: Pick<HostView, "is">;
  readonly seating: Pick<Seating, "seat" | "unseat" | "leave">;
  readonly starter: Pick<Starter, "start" | "reconcile">;
  readonly agreement: Pick<RatedAgreement, "checkPlayers" | "checkMayBeReady">;
  readonly pairing: Pick<Pairing, "stage"> | undefined;
  readonly teams: Teams;
  readonly handicaps: Pick<Handicaps, "seated" | "unseated">;
  readonly announcer: Pick<Announcer, "roomChanged" | "presenceChanged">;
}

/** The commands that set up a room's next match and start it. */
export class LobbyCommands {
  constructor(
    private readonly parts: LobbyParts,
    private readonly run: RunStep,
  ) {}

  configure(client: Client, change: SetupChange): void {
    const { roster, rounds, seatQueue, teams, announcer } = this.parts;
    this.#checkIsHostBetweenMatches(client);
    // A change clears the result, and with it the turn of whoever is next.
    if (seatQueue.playerLosingSeat) throw new Refusal("seat_promised");
    const before = rounds.setup;
    const after = changedSetup(before, change);
    const { seats, settings } = after;
    if (seats !== before.seats) this.#checkMayResize(seats);
    this.#checkAllCanShow(gameOf(after));
    if (settings.rated && !before.settings.rated) this.parts.agreement.checkPlayers();
    this.run(() => {
      const moved = roster.players.filter((player) => player.seats.some((seat) => seat >= seats));
      for (const player of moved) this.parts.handicaps.unseated(player);
      rounds.configure(change);
      if (seats !== before.seats) this.#resize(seats);
      this.#sendAwayOldDisplays(gameOf(after));
      for (const player of moved) this.parts.handicaps.seated(player);
      if ((settings.teams ?? 0) !== (before.settings.teams ?? 0)) teams.dealInOrder();
      announcer.roomChanged(client);
    });
  }

  /** A player chooses their own team, and the host anyone's. */
  setTeam(client: Client, team: number, seat: number | undefined): void {
    const { roster, rounds, host, teams, announcer } = this.parts;
    const player = seat === undefined ? roster.requirePlayer(client) : roster.at(seat);
    if (player?.client !== client && !host.is(client)) throw new Refusal("not_host");
    if (!player) throw new Refusal("no_such_person");
    if (!player.sitsOut) rounds.checkNoMatchIsOn();
    this.run(() => {
      teams.assign(player, team);
      announcer.roomChanged(client);
    });
  }

  shuffleTeams(client: Client): void {
    this.#checkIsHostBetweenMatches(client);
    this.run(() => {
      this.parts.teams.shuffle();
      this.parts.announcer.roomChanged(client);
    });
  }

  /** The bots that are named are replaced. With `fill`, bots are added until the seats or the bots run out. */
  addBot(client: Client, level: number, where: WhichBots & { fill?: boolean | undefined } = {}): void {
    const { code, roster, rounds, bots } = this.parts;
    bots.checkMayChange(client);
    rounds.checkNoMatchIsOn();
    if (rounds.setup.settings.rated) throw new Refusal("rated_players");
    rounds.checkMayStart(client.connection.address);
    this.run(() => {
      const replaced = this.#botsNamed(where);
      for (const bot of replaced) {
        this.#removeBot(bot);
        this.#seatBot(client, level, bot);
      }
      if (replaced.length === 0 && !where.all) {
        if (roster.freeSeats.length === 0) throw new Refusal("room_full", { given: code });
        this.#seatBot(client, level);
      }
      while (where.fill && roster.freeSeats.length > 0) this.#seatBot(client, level);
    });
  }

  removeBots(client: Client, which: WhichBots): void {
    this.parts.bots.checkMayChange(client);
    this.parts.rounds.checkNoMatchIsOn();
    this.run(() => {
      for (const bot of this.#botsNamed(which)) this.#removeBot(bot);
    });
  }

  /** One who sits a match out can be ready for the next already. */
  setReady(client: Client, ready: boolean, { agreesToRating = false } = {}): void {
    const { roster, rounds, seatQueue, starter, agreement, announcer } = this.parts;
    const player = roster.requirePlayer(client);
    const wasOn = rounds.matchIsOn;
    if ((wasOn && !player.sitsOut) || player.ready === ready) return;
    // There is no rematch. It is no error either, since bots and scripts say `ready` after every result.
    if (this.parts.pairing?.stage === "over") return;
    if (ready && seatQueue.playerLosingSeat === player && !player.bot) throw new Refusal("seat_promised");
    if (ready) agreement.checkMayBeReady(agreesToRating);
    if (ready) rounds.checkMayStart(player.address);
    roster.update(player, { ready });
    this.run(() => {
      starter.reconcile();
      if (rounds.matchIsOn === wasOn) announcer.roomChanged(client);
    });
  }

  start(client: Client): void {
    this.#checkIsHostBetweenMatches(client);
    this.run(() => this.parts.starter.start());
  }

  /** For two who were seated by quick match. It is a series if the settings have a length. */
  startQuickMatch(): void {
    const { roster, rounds } = this.parts;
    const rated = roster.players.every(({ profile }) => profile !== null);
    this.run(() => (rounds.setup.settings.firstTo > 0 ? rounds.startSeries({ rated }) : rounds.start({ rated })));
  }

  #checkIsHostBetweenMatches(client: Client): void {
    const { roster, rounds, host } = this.parts;
    if (!host.is(client)) throw new Refusal(roster.playerOf(client) ? "not_host" : "not_seated");
    rounds.checkNoMatchIsOn();
  }

  #checkMayResize(seats: number): void {
    const { players, size } = this.parts.roster;
    // A solo game, and two at one keyboard, stay as they are.
    if (players.some((player) => player.seats.length > 1) || size === 1)
      throw new Refusal("not_in_rules", { field: "seats", expected: String(size) });
    if (players.length > seats) throw new Refusal("seats_in_use", { min: players.length });
  }

  #checkAllCanShow(game: Game): void {
    const { players, spectators, clients } = this.parts.roster;
    const stranded = [...clients, ...players.flatMap(({ lostClient }) => lostClient ?? [])]
      .filter((each) => !each.canShow(game) && !(each.quiet && spectators.has(each)))
      .map(({ name }) => excerpt(name));
    const given = [...stranded.slice(0, NAMED_IN_A_REFUSAL), ...(stranded.length > NAMED_IN_A_REFUSAL ? ["…"] : [])];
    if (stranded.length > 0) throw new Refusal("others_need_update", { given: given.join(", ") });
  }

  #resize(seats: number): void {
    const { roster, announcer } = this.parts;
    // The wins of a larger field say nothing about a duel, nor a duel's about a field.
    if (hasManySeats(seats) !== hasManySeats(roster.size)) roster.setWins([]);
    roster.resize(seats);
    announcer.presenceChanged();
  }

  /** Nobody is at a display to update it. */
  #sendAwayOldDisplays(game: Game): void {
    const { roster, seating } = this.parts;
    for (const display of [...roster.spectators].filter((each) => !each.canShow(game))) {
      seating.leave(display);
      display.connection.reply(encodeRefusal(new Refusal("needs_update")));
    }
  }

  #botsNamed({ seat, all }: WhichBots): Player[] {
    const { roster, bots } = this.parts;
    if (seat === undefined) return all ? roster.players.filter((player) => bots.has(player)) : [];
    const player = roster.at(seat);
    if (!player || !bots.has(player)) throw new Refusal("not_a_bot", { given: String(seat) });
    return [player];
  }

  #seatBot(owner: Client, level: number, replaced?: Player): void {
    const { roster, bots, seating } = this.parts;
    const player = seating.seat(bots.reserve(level, owner), replaced);
    roster.disconnect(player);
    bots.start(player, owner);
  }

  #removeBot(player: Player): void {
    this.parts.seating.unseat(player);
    this.parts.bots.stopUnseated();
  }
}
