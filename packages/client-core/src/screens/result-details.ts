import { hasBoard } from "@wellduel/protocol";
import { action } from "./controls.ts";
import { type Details, detailsOf } from "./details.ts";
import type { Dialog } from "./dialogs.ts";
import type { Parts } from "./parts.ts";
import { playerIn } from "./room.ts";

export type { Details };

type UsedParts = Parts<"client" | "settings">;

/** For a dialog that is the room's result, if the server sent any figures. The player's own come first, and then the best placed. */
export function resultDetails(parts: UsedParts, dialog: Dialog | null): Details | null {
  const { room, game } = parts.client;
  if (!room?.result || !game.rules || !(dialog?.standings || dialog?.table.length)) return null;
  const { result } = room;
  const players = result.players.flatMap((player, index) => {
    const { seat = index, place = 0, frames = result.frames } = player;
    const isOwn = hasBoard(room) && room.you.includes(seat);
    const figures = player.figures ?? (isOwn ? room.ownFigures : undefined);
    const { name } = playerIn(parts.text, room, seat);
    return figures ? { ...player, name, frames, figures, rank: isOwn ? -1 : place } : [];
  });
  players.sort((a, b) => a.rank - b.rank);
  return players.length > 0 ? detailsOf(parts, game.rules, players) : null;
}

/** For each client, the match at whose result the button was pressed. So the next result starts afresh. */
const switchedMatches = new WeakMap<UsedParts["client"], string | undefined>();

/** A result gains its details, and a button that shows and hides them. */
export function withDetails(parts: UsedParts & Parts<"shell">, dialog: Dialog): Dialog {
  const { client, shell } = parts;
  const details = resultDetails(parts, dialog);
  if (!details) return dialog;
  const match = client.room?.result?.match;
  const isSwitched = switchedMatches.get(client) === match;
  const toggle = action("details", isSwitched ? details.labels.hide : details.labels.show, () => {
    switchedMatches.set(client, isSwitched ? undefined : match);
    shell.redraw();
  });
  // Before the buttons that go elsewhere, but never the default.
  const at = Math.max(1, dialog.actions.filter(({ id }) => id !== "lobby" && id !== "leave").length);
  return { ...dialog, details, detailsAreSwitched: isSwitched, actions: dialog.actions.toSpliced(at, 0, toggle) };
}
