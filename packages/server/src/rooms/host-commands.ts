import { hasManySeats } from "@wellduel/engine";
import { encodeRefusal, Refusal, type Whom } from "@wellduel/protocol";
import { type Client, personOfProfile } from "../clients/client.ts";
import type { Announcer } from "./announcer.ts";
import type { Host } from "./host.ts";
import type { RoomBans } from "./room-bans.ts";
import type { Player, RosterView } from "./roster.ts";
import type { Rounds, RunStep } from "./rounds.ts";
import type { Seating } from "./seating.ts";

interface HostParts {
  readonly code: string;
  readonly roster: RosterView;
  readonly rounds: Pick<Rounds, "current" | "checkNoMatchIsOn">;
  readonly host: Pick<Host, "is" | "choose">;
  readonly bans: RoomBans;
  readonly seating: Seating;
  readonly announcer: Pick<Announcer, "save" | "presenceChanged">;
}

type Someone = Player | Client;

const isPlayer = (someone: Someone): someone is Player => "seats" in someone;

function aliasesOf(someone: Someone): string[] {
  if (!isPlayer(someone)) return someone.aliases;
  const { client, person, profile } = someone;
  return client?.aliases ?? (profile === null ? [person] : [person, personOfProfile(profile)]);
}

/** What only a room's host may do about the people in it. */
export class HostCommands {
  constructor(
    private readonly parts: HostParts,
    private readonly run: RunStep,
  ) {}

  /** Sends someone away, from every window that they have open here, and keeps them out. */
  remove(sender: Client, whom: Whom): void {
    const { code, roster, rounds, bans, seating, announcer } = this.parts;
    const target = this.#find(sender, whom);
    const aliases = aliasesOf(target);
    const isBot = isPlayer(target) && target.botLevel;
    const isThem = (someone: Someone) =>
      isBot ? someone === target : aliasesOf(someone).some((alias) => aliases.includes(alias));
    if (isThem(sender)) throw new Refusal("no_such_person");
    const [players, spectators] = [roster.players.filter(isThem), [...roster.spectators].filter(isThem)];
    if (players.some(({ sitsOut }) => !sitsOut) && this.#couldWinBy(sender)) rounds.checkNoMatchIsOn();
    const clients = [...players.flatMap(({ client }) => client ?? []), ...spectators];
    if (!isBot) bans.add(roster.memberOf(target), aliases);
    this.run(() => {
      for (const client of spectators) seating.leave(client);
      for (const player of players) seating.unseat(player);
    });
    announcer.save();
    for (const { connection } of clients) connection.reply(encodeRefusal(new Refusal("removed", { given: code })));
  }

  readmit(sender: Client, person: string): void {
    const { bans, announcer } = this.parts;
    this.#checkIsHost(sender);
    bans.delete(person);
    announcer.save();
    announcer.presenceChanged();
  }

  /** Someone who is there already stays. The host's choice goes before the seat queue. */
  move(sender: Client, whom: Whom, to: "seat" | "audience"): void {
    const { code, roster, rounds, seating } = this.parts;
    const target = this.#find(sender, whom);
    if (isPlayer(target) === (to === "seat")) return;
    if (isPlayer(target) && !target.sitsOut) rounds.checkNoMatchIsOn();
    if (!isPlayer(target) && target.quiet) throw new Refusal("no_such_person");
    if (to === "seat" && roster.freeSeats.length === 0) throw new Refusal("room_full", { given: code });
    this.run(() => (isPlayer(target) ? seating.toAudience(target) : void seating.sit(target)));
  }

  /** Neither a bot nor a display can be given the role. */
  handOn(sender: Client, whom: Whom): void {
    const target = this.#find(sender, whom);
    if (target.bot || (!isPlayer(target) && target.quiet)) throw new Refusal("no_such_person");
    this.run(() => this.parts.host.choose(target));
  }

  /** Whether removing a player could be a way for the host to win. A duel may be rated, so there it always counts as one. */
  #couldWinBy(host: Client): boolean {
    const { roster, rounds } = this.parts;
    const boards = rounds.current?.hosted.match.boards ?? [];
    const isInPlay = ({ person, sitsOut, seats }: Player) =>
      person === host.person && !sitsOut && seats.some((seat) => !boards[seat]?.end);
    return !hasManySeats(roster.size) || roster.players.some(isInPlay);
  }

  #checkIsHost(sender: Client): void {
    if (!this.parts.host.is(sender)) throw new Refusal("not_host");
  }

  /** Of a person's windows, a seat comes first and a display last. */
  #find(sender: Client, { seat, id, person }: Whom): Someone {
    const { roster } = this.parts;
    this.#checkIsHost(sender);
    const everyone = [...roster.players, ...[...roster.spectators].sort((a, b) => Number(a.quiet) - Number(b.quiet))];
    const idOf = (someone: Someone) => (isPlayer(someone) ? someone.client?.id : someone.id);
    const isMeant = (someone: Someone) => (id === undefined ? someone.person === person : idOf(someone) === id);
    const found = seat === undefined ? everyone.find(isMeant) : roster.at(seat);
    if (!found) throw new Refusal("no_such_person");
    return found;
  }
}
