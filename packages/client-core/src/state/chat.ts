import { type ChatLine, type Clock, cleanChat, type Named, type ServerMessage } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import type { Notices } from "./notices.ts";

const KEPT_LINES = 100;
const FRESH_MS = 6000;

interface ReceivedLine extends ChatLine {
  /** Unique on this device. A room's own line numbers repeat after the server restarts. */
  readonly key: number;
}

type Speaker = Named & { readonly id?: string | undefined; readonly isSeated: boolean };

const speakerOf = ({ from, seat }: ChatLine): Speaker => ({ ...from, isSeated: seat !== null });

/** A profile's name is unique. A guest's name can be copied, but not together with their seat. */
const identityOf = ({ name, guest, bot, isSeated }: Speaker) => `${name} ${guest || bot ? isSeated : "member"}`;

interface ChatSetup {
  readonly client: Client;
  readonly notices: Notices;
  readonly clock: Clock;
  isEnabled(): boolean;
  onChange(): void;
}

/** The current room's chat lines, and whom this player has muted. */
export class Chat {
  #received: readonly ReceivedLine[] = [];
  #latest: ReceivedLine | null = null;
  #latestMs = Number.NEGATIVE_INFINITY;
  #nextKey = 1;
  #unread = 0;
  #unsent = "";
  #lastSent = "";
  #revision = 0;
  /** The person whose Remove button has been pressed once. */
  #removing: string | null = null;
  /** Each muted identity with the connections that used it, so that neither renaming nor reconnecting lifts a mute. */
  readonly #muted = new Map<string, Set<string>>();

  constructor(private readonly setup: ChatSetup) {}

  get isAvailable(): boolean {
    return this.setup.client.room !== null && this.setup.isEnabled();
  }

  /** Muted lines included. */
  get received(): readonly ReceivedLine[] {
    return this.#received;
  }

  get lines(): ReceivedLine[] {
    return this.#received.filter((line) => !this.isMuted(speakerOf(line)));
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
        client.send({ type: "chat", text: cleanChat(typed) });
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

  isMuted(speaker: Speaker): boolean {
    return this.#mutedIdentity(speaker) !== undefined;
  }

  toggleMute(speaker: Speaker): void {
    const [muted, identity] = [this.#mutedIdentity(speaker), identityOf(speaker)];
    const ids = this.#received.map(speakerOf).flatMap((each) => (identityOf(each) === identity && each.id) || []);
    if (muted) this.#muted.delete(muted);
    else this.#muted.set(identity, new Set(speaker.id ? [speaker.id] : ids));
    this.#changed();
  }

  isRemoving(person: string): boolean {
    return this.#removing === person;
  }

  /** A removal cannot be undone, so it takes two presses. Returns whether this was the second. */
  confirmRemoval(person: string): boolean {
    const isSecond = this.isRemoving(person);
    this.#removing = isSecond ? null : person;
    this.#changed();
    return isSecond;
  }

  cancelRemoval(): void {
    if (this.#removing) this.confirmRemoval(this.#removing);
  }

  receive(message: ServerMessage | null): void {
    const { client, clock } = this.setup;
    // A server that has restarted gives the same ids to other people.
    if (message?.type === "welcome") for (const ids of this.#muted.values()) ids.clear();
    if (message?.type === "error" && message.code === "chat_too_fast") this.#unsent = this.#lastSent;
    if (message?.type !== "chat" || !client.room) return;
    const lines = message.lines.map((line) => ({ ...line, key: this.#nextKey++ }));
    this.#received = [...(message.complete ? [] : this.#received), ...lines].slice(-KEPT_LINES);
    this.#revision++;
    for (const line of lines) {
      const mutedIds = this.#muted.get(this.#mutedIdentity(speakerOf(line)) ?? "");
      mutedIds?.add(line.from.id);
      if (mutedIds || message.complete || line.from.id === client.id) continue;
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

  #changed(): void {
    this.#revision++;
    this.setup.onChange();
  }

  #mutedIdentity(speaker: Speaker): string | undefined {
    return [...this.#muted].find(
      ([identity, ids]) => identity === identityOf(speaker) || ids.has(speaker.id ?? ""),
    )?.[0];
  }
}
