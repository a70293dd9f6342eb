import { hasManySeats } from "@wellduel/engine";
import { NO_HANDICAP, type RoomMessage, type Seat, settingChoices } from "@wellduel/protocol";
import { isHost } from "../connection/seats.ts";
import { nameText } from "../i18n/names.ts";
import { botLevelChoice, mayManageBots } from "./bots.ts";
import { type Action, action, type Choice, choice, numbersIn } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import type { LobbyScreen } from "./lobby.ts";
import type { Parts } from "./parts.ts";
import { dialogAbout, seatKey } from "./people.ts";
import { playerList } from "./player-list.ts";
import { GARBAGE_PERCENTS } from "./room-settings.ts";
import { startAction, startStatus } from "./starting.ts";
import { teamOf } from "./teams.ts";

export type { PlayerGroup, PlayerList, PlayerRow } from "./player-list.ts";

type UsedParts = Parts<"client" | "navigation" | "chat" | "settings" | "notices" | "platform" | "readiness">;

function teamChoice({ client, text }: UsedParts, room: RoomMessage, seat: number, label: string): Choice[] {
  const value = room.seats[seat]?.team;
  if (value === undefined) return [];
  const values = [...(room.teamWins ?? []).keys()];
  const markOf = (team: number) => teamOf(text, team)?.mark ?? "";
  return [
    choice("team", label, {
      value,
      values,
      show: (team) => `${markOf(team)} ${text.teams.names[team]}`,
      showShort: values.length > 2 ? markOf : undefined,
      set: (team) => client.send({ type: "team", team, seat }),
    }),
  ];
}

/** A race has no garbage to scale. */
function handicapChoice({ client, text }: UsedParts, { rules, seats, settings }: RoomMessage, seat: number): Choice[] {
  if (settings.mode !== "marathon") return [];
  const percents = seats.map((_, each) => settings.garbagePercent[each] ?? NO_HANDICAP);
  return [
    choice("handicap", text.players.attack, {
      value: percents[seat] ?? NO_HANDICAP,
      values: GARBAGE_PERCENTS,
      typed: numbersIn(settingChoices(rules, seats.length).ranges.garbagePercent),
      show: (percent) => `${percent}%`,
      set: (percent) => client.send({ type: "configure", settings: { garbagePercent: percents.with(seat, percent) } }),
    }),
  ];
}

/** For a seated player whom the host has chosen, from the list of players or from that of people. */
function playerDialog(parts: UsedParts, room: RoomMessage): Dialog | null {
  const { client, navigation, text } = parts;
  const row = navigation.find("person")?.row;
  if (row === undefined || navigation.has("confirmQuit") || !isHost(room)) return null;
  const isChosen = (player: Seat | null, seat: number) =>
    player && [seatKey(player, seat), player.person].includes(row);
  const seat = room.seats.findIndex(isChosen);
  const player = room.seats[seat];
  if (!player) return null;
  const choices = [...teamChoice(parts, room, seat, text.players.team), ...handicapChoice(parts, room, seat)];
  if (!player.botLevel && !client.isSelf(player)) return { ...dialogAbout(parts, room, { ...player, seat }), choices };
  const close = () => navigation.close("person");
  const remove = action("remove", text.bots.remove, () => {
    client.send({ type: "removeBot", seat });
    close();
  });
  const actions = [action("back", text.back, close), ...(player.botLevel ? [remove] : [])];
  return { id: "person", title: nameText(text, player, seat), lines: [], table: [], choices, actions };
}

/** One level for all of them. While there are none, it is the level of those that will be added. */
function botControls(parts: UsedParts, room: RoomMessage): { actions: Action[]; level: Choice[] } {
  const { client, settings, text } = parts;
  const seatedLevel = room.seats.find((player) => player?.botLevel)?.botLevel;
  const level = seatedLevel ?? parts.preferences.botLevel;
  if (!mayManageBots(room))
    return { actions: [], level: seatedLevel ? [botLevelChoice(parts, "bots", level, null)] : [] };
  const setLevel = (chosen: number) => {
    settings.update({ botLevel: chosen });
    if (seatedLevel) client.send({ type: "addBot", level: chosen, all: true });
  };
  const adding = [
    action("bot", text.bots.add, () => client.send({ type: "addBot", level })),
    action("fill", text.bots.fill, () => client.send({ type: "addBot", level, fill: true })),
  ];
  const removeAll = action("noBots", text.bots.removeAll, () => client.send({ type: "removeBot", all: true }));
  return {
    actions: [...(room.seats.includes(null) ? adding : []), ...(seatedLevel ? [removeAll] : [])],
    level: [botLevelChoice(parts, "bots", level, setLevel)],
  };
}

/**
 * Adds what only a room of more than two seats has to its lobby, and returns any other lobby as it is. It is not in the
 * package's index, so that a page can leave it until it is needed.
 */
export function withManySeats(parts: UsedParts, screen: LobbyScreen): LobbyScreen {
  const { client, text } = parts;
  const { room } = client;
  if (!room || !hasManySeats(room.seats.length)) return screen;
  const bots = botControls(parts, room);
  const shuffle = action("shuffle", text.players.shuffle, () => client.send({ type: "shuffle" }));
  const ownTeam = teamChoice(parts, room, room.you[0] ?? -1, text.players.ownTeam);
  const [main, others] = [screen.actions.slice(0, 1), screen.actions.slice(1)];
  return {
    ...screen,
    players: playerList(parts, room, [...bots.actions, ...(isHost(room) && room.teamWins ? [shuffle] : [])]),
    status: startStatus(parts, room),
    actions: [...main, ...startAction(parts, room), ...others],
    settings: [...screen.settings.flatMap((each) => (each.id === "teams" ? [each, ...ownTeam] : each)), ...bots.level],
    dialog: playerDialog(parts, room) ?? screen.dialog,
  };
}
