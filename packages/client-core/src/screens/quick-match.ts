import { type Action, action } from "./controls.ts";
import { type MessageScreen, messageScreen } from "./messages.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "navigation" | "rooms" | "account">;

export function quickMatchAction({ client, text }: UsedParts): Action {
  return action("quick", text.quick.play, () => client.queue(true), text.quick.hint);
}

export function queueScreen(parts: UsedParts): MessageScreen {
  const { quick, bots } = parts.text;
  const playBot = () => parts.rooms.create({ bots: [parts.preferences.botLevel], ready: true });
  const actions = [action("bot", bots.play, playBot), action("cancel", quick.cancel, () => parts.navigation.back())];
  return messageScreen({ id: "queue", title: quick.searching, lines: [quick.widening], actions });
}
