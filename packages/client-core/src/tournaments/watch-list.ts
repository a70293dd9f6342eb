import type { Cancel, Clock, ServerMessage, TournamentView } from "@wellduel/protocol";
import { withChange } from "@wellduel/protocol/tournament";
import type { Client } from "../connection/client.ts";
import type { Chat } from "../state/chat.ts";

/** A request that was over a rate limit has no other answer. */
const RETRY_MS = 3000;

export interface Watched {
  /** Null until the server has sent it. It stays on screen while the connection is down. */
  view: TournamentView | null;
  /** When `view` came, on this device's clock. */
  viewAtMs: number;
  /** `asking` until this connection has been answered. */
  state: "asking" | "watching" | "missing";
  readonly chat: Chat;
}

interface WatchListSetup {
  readonly client: Client;
  readonly clock: Clock;
  newChat(code: string): Chat;
}

/** The tournaments that this client watches, as the server last described them. Each new connection asks for them again. */
export class WatchList {
  readonly #watched = new Map<string, Watched>();
  #cancelRetry: Cancel | null = null;

  constructor(private readonly setup: WatchListSetup) {}

  get views(): TournamentView[] {
    return [...this.#watched.values()].flatMap(({ view }) => view ?? []);
  }

  get(code: string | undefined): Readonly<Watched> | undefined {
    return code === undefined ? undefined : this.#watched.get(code);
  }

  /** How long remains until a time on the server's clock. */
  msUntil({ code, nowMs }: TournamentView, serverMs: number): number {
    const passedMs = this.setup.clock.now() - (this.get(code)?.viewAtMs ?? 0);
    return Math.max(0, serverMs - nowMs - passedMs);
  }

  /** Watches these, and no others. */
  set(codes: readonly string[]): void {
    for (const code of this.#watched.keys()) {
      if (codes.includes(code)) continue;
      this.#watched.delete(code);
      this.#send(code, false);
    }
    for (const code of codes) {
      if (this.#watched.has(code)) continue;
      this.#watched.set(code, { view: null, viewAtMs: 0, state: "asking", chat: this.setup.newChat(code) });
      this.#send(code, true);
    }
  }

  receive(message: ServerMessage): void {
    if (message.type === "welcome" || message.type === "error")
      for (const { chat } of this.#watched.values()) chat.receive(message);
    if (message.type === "welcome") for (const code of this.#watched.keys()) this.#send(code, true);
    if (message.type === "error" && message.code === "no_tournament") {
      const missing = this.#watched.get(String(message.detail?.given));
      if (missing) Object.assign(missing, { view: null, state: "missing" });
    }
    if (message.type === "tournamentChat") this.#watched.get(message.code)?.chat.add(message);
    if (message.type !== "tournament" && message.type !== "tournamentChange") return;
    const watched = this.#watched.get(message.code);
    if (!watched) return;
    if (message.type === "tournament") Object.assign(watched, { view: message, state: "watching" });
    else if (watched.view) watched.view = withChange(watched.view, message);
    watched.viewAtMs = this.setup.clock.now();
  }

  stop(): void {
    this.#cancelRetry?.();
    this.#cancelRetry = null;
  }

  #send(code: string, watching: boolean): void {
    const { client, clock } = this.setup;
    const watched = this.#watched.get(code);
    if (client.status !== "online") return;
    const isOffered = client.features.includes("tournaments");
    if (watched) watched.state = isOffered ? "asking" : "missing";
    if (!isOffered) return;
    client.send({ type: "watchTournament", code, watching });
    this.#cancelRetry ??= clock.after(RETRY_MS, () => {
      this.#cancelRetry = null;
      for (const [each, { state }] of this.#watched) if (state === "asking") this.#send(each, true);
    });
  }
}
