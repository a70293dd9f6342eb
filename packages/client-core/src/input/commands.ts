import { hasManySeats } from "@wellduel/engine";
import type { Client } from "../connection/client.ts";
import { mayPause, wantsPause } from "../connection/seats.ts";
import type { Navigation } from "../navigation/navigation.ts";
import type { PracticeLoader } from "../navigation/practice-loader.ts";
import type { Aim } from "../state/aim.ts";
import type { Chat } from "../state/chat.ts";
import {
  AIM_COMMANDS,
  type AimCommand,
  type Command,
  PRACTICE_COMMANDS,
  type PracticeCommand,
} from "../state/key-map.ts";
import type { Settings } from "../state/settings.ts";

interface CommandsSetup {
  readonly client: Client;
  readonly navigation: Navigation;
  readonly settings: Settings;
  readonly chat: Pick<Chat, "isAvailable">;
  readonly aim: Pick<Aim, "press">;
  readonly practice: Pick<PracticeLoader, "loaded">;
  readonly hasSound: boolean;
}

const isAim = (command: Command): command is AimCommand => AIM_COMMANDS.some((each) => each === command);
const isForPractice = (command: Command): command is PracticeCommand =>
  PRACTICE_COMMANDS.some((each) => each === command);

/** The keys that do not move a piece: pause, restart, chat, mute, quit, those that aim, and those of practice. */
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
    const { room, matchIsOn } = client;
    if (isForPractice(command)) return client.isPlaying && room?.settings.practice !== undefined;
    if (isAim(command)) return matchIsOn && hasManySeats(room?.seats.length ?? 0);
    return command === "pause" ? matchIsOn && room !== null && mayPause(room) : room?.phase !== "lobby";
  }

  run(command: Command): void {
    const { client, navigation, settings } = this.setup;
    const { room } = client;
    if (command === "quit") navigation.back();
    else if (command === "restart") client.send({ type: "restart" });
    else if (command === "chat") navigation.open({ kind: "chat" });
    else if (command === "mute") settings.update({ muted: !settings.preferences.muted });
    else if (isAim(command)) this.setup.aim.press(command);
    else if (isForPractice(command)) this.setup.practice.loaded?.press(command);
    else if (room) client.send({ type: "pause", paused: !wantsPause(room) });
  }
}
