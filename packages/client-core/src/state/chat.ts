import {
  type ChatLine,
  type Clock,
  cleanChat,
  type Identified,
  isLasting,
  type ServerMessage,
  type ServerMessageOf,
} from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import type { Device } from "./device.ts";
import type { Notices } from "./notices.ts";

const KEPT_LINES = 100;
const FRESH_MS = 6000;

interface ReceivedLine extends ChatLine {
  /** Unique on this device. A room's own line numbers repeat after the server restarts. */
  readonly key: number;
}

/** A server of the first release names no person, which leaves only the name to go by. */
const keyOf = ({ person, name }: Identified) => person ?? `name.${name}`;

interface ChatSetup {
  readonly client: Client;
  readonly notices: Notices;
  readonly device: Pick<Device, "hasMuted" | "setMuted">;
  readonly clock: Clock;
  isEnabled(): boolean;
  send(text: string): void;
  onChange(): void;
}

/** The chat lines of the current room or of a tournament, and whom this player has muted. */
export class Chat {
  #received: readonly ReceivedLine[] = [];
  #latest: ReceivedLine | null = null;
  #latestMs = Number.NEGATIVE_INFINITY;
  #nextKey = 1;
  #unread = 0;
  #unsent = "";
  #lastSent = "";
  #revision = 0;
  /** Muted people whom the server knows only by their connection. The device stores the others. */
  readonly #mutedForNow = new Set<string>();

  constructor(private readonly setup: ChatSetup) {}

  get isEnabled(): boolean {
    return this.setup.isEnabled();
  }

  /** For a room's chat. */
  get isAvailable(): boolean {
    return this.setup.client.room !== null && this.isEnabled;
  }

  /** Muted lines included. */
  get received(): readonly ReceivedLine[] {
    return this.#received;
  }

  get lines(): ReceivedLine[] {
    return this.#received.filter((line) => !this.isMuted(line.from));
  }

  /** The last line from someone else that arrived live, not as history. */
  get latest(): ReceivedLine | null {
    return this.#latest;
  }

  /** Whether `latest` has just arrived. A match is drawn at least once a second, so no timer is needed. */
  get isFresh(): boolean {
    return this.setup.clock.now() - this.#latestMs < FRESH_MS;
  }

  get unread(): number {
    return this.#unread;
  }

  /** A line that could not be sent, for the player to try again. */
  get unsent(): string {
    return this.#unsent;
  }

  /** Rises whenever the lines or the people's buttons may have changed. */
  get revision(): number {
    return this.#revision;
  }

  markRead(): void {
    this.#unread = 0;
  }

  /** Returns false if the line could not be sent. */
  say(typed: string): boolean {
    const { client, notices, onChange } = this.setup;
    if (typed.trim() !== "") {
      this.#unsent = typed;
      if (client.status !== "online") return false;
      try {
        this.setup.send(cleanChat(typed));
      } catch (error) {
        notices.showError(error);
        return false;
      }
      this.#lastSent = typed;
    }
    this.#unsent = "";
    onChange();
    return true;
  }

  isMuted(speaker: Identified): boolean {
    return this.#mutedForNow.has(keyOf(speaker)) || this.setup.device.hasMuted(keyOf(speaker));
  }

  toggleMute(speaker: Identified): void {
    const [key, isMuted] = [keyOf(speaker), !this.isMuted(speaker)];
    if (isLasting(key)) this.setup.device.setMuted(key, isMuted);
    else if (isMuted) this.#mutedForNow.add(key);
    else this.#mutedForNow.delete(key);
    this.#revision++;
    this.setup.onChange();
  }

  receive(message: ServerMessage | null): void {
    // A server that has restarted gives the same ids to other people.
    if (message?.type === "welcome") this.#mutedForNow.clear();
    if (message?.type === "error" && message.code === "chat_too_fast") this.#unsent = this.#lastSent;
    if (message?.type === "chat" && this.setup.client.room) this.add(message);
  }

  add(message: Omit<ServerMessageOf<"chat">, "type">): void {
    const { client, clock } = this.setup;
    const lines = message.lines.map((line) => ({ ...line, key: this.#nextKey++ }));
    this.#received = [...(message.complete ? [] : this.#received), ...lines].slice(-KEPT_LINES);
    this.#revision++;
    for (const line of lines) {
      if (this.isMuted(line.from) || message.complete || line.from.id === client.id) continue;
      this.#latest = line;
      this.#latestMs = clock.now();
      this.#unread++;
    }
  }

  /** On leaving a room. Mutes are kept. */
  clear(): void {
    this.#received = [];
    this.#latest = null;
    this.#unread = 0;
    this.#unsent = "";
  }
}
