import type { Client } from "../connection/client.ts";
import type { Navigation } from "../navigation/navigation.ts";
import type { Chat } from "../state/chat.ts";
import type { Command } from "../state/key-map.ts";
import type { Settings } from "../state/settings.ts";

interface CommandsSetup {
  readonly client: Client;
  readonly navigation: Navigation;
  readonly settings: Settings;
  readonly chat: Pick<Chat, "isAvailable">;
  readonly hasSound: boolean;
}

/** The keys that do not move a piece: pause, restart, chat, mute and quit. */
export class Commands {
  constructor(private readonly setup: CommandsSetup) {}

  /** Whether the command's key does anything on the current screen. */
  isAvailable(command: Command): boolean {
    const { client, navigation, chat, hasSound } = this.setup;
    if (command === "quit") return true;
    if (navigation.page || navigation.has("chat")) return false;
    if (command === "chat") return chat.isAvailable;
    if (command === "mute") return hasSound;
    if (navigation.top) return false;
    return command === "pause" ? client.matchIsOn : client.room?.phase !== "lobby";
  }

  run(command: Command): void {
    const { client, navigation, settings } = this.setup;
    const { room } = client;
    if (command === "quit") navigation.back();
    else if (command === "restart") client.send({ type: "restart" });
    else if (command === "chat") navigation.open({ kind: "chat" });
    else if (command === "mute") settings.update({ muted: !settings.preferences.muted });
    else client.send({ type: "pause", paused: !room?.you.some((seat) => room.seats[seat]?.wantsPause) });
  }
}
