import { BOT_LEVELS, type RoomMessage } from "@wellduel/protocol";
import { isHost } from "../connection/seats.ts";
import { type Action, action, type Choice, choice, numbersIn } from "./controls.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "settings">;

export function botLevelChoice(
  parts: UsedParts,
  id: string,
  value: number,
  set: ((level: number) => void) | null,
): Choice {
  const { level, levels } = parts.text.bots;
  const show = (each: number) => levels[each - 1] ?? "";
  return choice(id, level, { value, values: numbersIn(BOT_LEVELS), show, showShort: String, set });
}

/** The server's bots are the host's to manage, or a spectator's where no person is host. */
export function mayManageBots(room: RoomMessage): boolean {
  return isHost(room) || (!room.watchingHost && room.seats.every((seat) => !seat || seat.bot));
}

/** A duel's controls for the server's bots. */
export function botControls(parts: UsedParts, room: RoomMessage): { actions: Action[]; levels: Choice[] } {
  const { client, text } = parts;
  const mayManage = mayManageBots(room);
  const bots = room.seats.flatMap((each, seat) => (each?.botLevel ? [{ seat, level: each.botLevel }] : []));
  const replace = (seat: number) => (level: number) => {
    parts.settings.update({ botLevel: level });
    client.send({ type: "addBot", level, seat });
  };
  const add = action("bot", text.bots.add, () => client.send({ type: "addBot", level: parts.preferences.botLevel }));
  const remove = bots
    .slice(-1)
    .map(({ seat }) => action("bot", text.bots.remove, () => client.send({ type: "removeBot", seat })));
  return {
    actions: mayManage ? (room.seats.includes(null) ? [add] : remove) : [],
    levels: bots.map(({ seat, level }) =>
      botLevelChoice(parts, `bot-${seat}`, level, mayManage ? replace(seat) : null),
    ),
  };
}
