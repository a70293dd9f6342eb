import type { RoomMessage, Seat } from "@wellduel/protocol";
import { isHost } from "../connection/seats.ts";
import { type Action, action } from "./controls.ts";
import type { Parts } from "./parts.ts";
import { seatKey } from "./people.ts";
import { handicappedName } from "./room.ts";
import { type Team, teamOf } from "./teams.ts";

type UsedParts = Parts<"client" | "navigation">;

export interface PlayerRow {
  readonly key: string;
  /** With the handicap before it. */
  readonly name: string;
  readonly own: boolean;
  readonly ready: boolean;
  readonly status: string;
  /** "You", "host" and the wins. */
  readonly tags: readonly string[];
  /** For the host. */
  readonly manage: Action | null;
}

export interface PlayerGroup {
  /** Null for the only group of a room without teams. */
  readonly team: Team | null;
  /** A team's size and wins. */
  readonly summary: string;
  /** The player's own first, then the other people, then the bots. */
  readonly rows: readonly PlayerRow[];
  /** For a seated player of another team. */
  readonly join: Action | null;
}

/** Who is seated in a room of many seats. */
export interface PlayerList {
  /** How many are seated and ready, and how many seats are free. */
  readonly summary: string;
  readonly groups: readonly PlayerGroup[];
  /** The host's, for the bots and the teams. */
  readonly actions: readonly Action[];
}

function playerRow({ navigation, text }: UsedParts, room: RoomMessage, player: Seat, seat: number): PlayerRow {
  const { lobby, match, people } = text;
  const key = seatKey(player, seat);
  const own = room.you.includes(seat);
  // A team's wins are shown once, over its players.
  const hasWins = player.team === undefined && player.wins > 0;
  const tags = [own && lobby.you, room.host === seat && lobby.host, hasWins && match.wins(player.wins)];
  const manage = () => navigation.open({ kind: "person", row: key });
  return {
    key,
    name: handicappedName(text, player, room.settings.garbagePercent[seat], seat),
    own,
    ready: player.ready,
    status: player.ready ? lobby.ready : player.connected || player.botLevel ? lobby.notReady : match.dropped,
    tags: tags.filter((tag) => tag !== false),
    manage: isHost(room) ? action(`player-${key}`, people.manage, manage) : null,
  };
}

export function playerList(parts: UsedParts, room: RoomMessage, actions: readonly Action[]): PlayerList {
  const { client, text } = parts;
  const words = text.players;
  const rankOf = (player: Seat, seat: number) => (room.you.includes(seat) ? 0 : player.bot ? 2 : 1);
  const seated = room.seats
    .flatMap((player, seat) => (player ? { player, seat, rank: rankOf(player, seat) } : []))
    .sort((a, b) => a.rank - b.rank);
  const ownTeam = room.seats[room.you[0] ?? -1]?.team;

  function group(team: number | undefined): PlayerGroup {
    const members = seated.filter(({ player }) => player.team === team);
    const wins = room.teamWins?.[team ?? -1] ?? 0;
    const join = () => team !== undefined && client.send({ type: "team", team });
    return {
      team: teamOf(text, team),
      summary: [words.count(members.length), ...(wins > 0 ? [text.match.wins(wins)] : [])].join(" · "),
      rows: members.map(({ player, seat }) => playerRow(parts, room, player, seat)),
      join: ownTeam === undefined || ownTeam === team ? null : action(`join-${team}`, text.home.join, join),
    };
  }

  const free = room.seats.length - seated.length;
  const ready = seated.filter(({ player }) => player.ready).length;
  return {
    summary: [words.readyOf(ready, seated.length), ...(free > 0 ? [words.freeSeats(free)] : [])].join(" · "),
    groups: room.teamWins ? room.teamWins.map((_, team) => group(team)) : [group(undefined)],
    actions,
  };
}
