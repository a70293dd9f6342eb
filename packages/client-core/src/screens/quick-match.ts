import type { ServerMessageOf } from "@wellduel/protocol";
import { errorText } from "../i18n/languages.ts";
import { type Action, action, type Field } from "./controls.ts";
import { type MessageScreen, messageScreen } from "./messages.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "navigation" | "rooms" | "account" | "shell">;

export function quickMatchAction({ client, text, shell }: UsedParts): Action {
  const queue = () => {
    client.queue(true);
    // If the player must be asked first, no message comes from the server.
    shell.redraw();
  };
  return action("quick", text.quick.play, queue, text.quick.hint);
}

/** In place of the queue, for a player who could not be given a profile. */
function unratedScreen(parts: UsedParts, refusal: ServerMessageOf<"error">): MessageScreen {
  const { text, account, navigation, shell } = parts;
  const { quick } = text;
  const field: Field = {
    kind: "field",
    id: "newName",
    label: quick.otherName,
    value: "",
    submitLabel: quick.useName,
    submit: (typed) => typed.trim() !== "" && account.rename("name", typed),
  };
  const playUnrated = () => {
    account.acceptUnrated();
    shell.redraw();
  };
  return messageScreen({
    id: "unrated",
    title: quick.unratedTitle,
    lines: [errorText(text, refusal)],
    ...(refusal.code === "name_taken" && { field }),
    actions: [
      action("unrated", quick.playUnrated, playUnrated),
      action("cancel", quick.cancel, () => navigation.back()),
    ],
  });
}

export function queueScreen(parts: UsedParts): MessageScreen {
  const { text, account } = parts;
  const { quick, bots } = text;
  if (account.refusal) return unratedScreen(parts, account.refusal);
  const playBot = () => parts.rooms.create({ bots: [parts.preferences.botLevel], ready: true });
  const actions = [action("bot", bots.play, playBot), action("cancel", quick.cancel, () => parts.navigation.back())];
  const isGuest = account.profile === null && account.mayQueue;
  const lines = [quick.widening, ...(isGuest ? [quick.asGuest] : [])];
  return messageScreen({ id: "queue", title: quick.searching, lines, actions });
}
