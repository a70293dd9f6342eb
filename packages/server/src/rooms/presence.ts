import { type Cancel, type Clock, encode, type ServerMessageOf } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";

const BATCH_MS = 1000;
const NAMED_SPECTATORS = 30;

/** Sends a room its `presence` message, at most once a second, so that a crowd arriving costs one message. */
export class Presence {
  #sent: string | null = null;
  #sentToHost: { readonly client: Client; readonly text: string } | null = null;
  #cancel: Cancel | null = null;

  constructor(
    private readonly roster: RosterView,
    private readonly rounds: Pick<RoundsView, "setup">,
    private readonly seatQueue: Pick<SeatQueue, "waiting">,
    private readonly clock: Clock,
  ) {}

  /** A public room does not count displays. In a private room nobody watches unseen. */
  get countedSpectators(): Client[] {
    return [...this.roster.spectators].filter(({ quiet }) => !(quiet && this.rounds.setup.settings.public));
  }

  sendTo(client: Client): void {
    const text = client === this.#sentToHost?.client ? this.#sentToHost.text : this.#sent;
    if (text) client.connection.send(text);
    this.changed();
  }

  changed(): void {
    this.#cancel ??= this.clock.after(BATCH_MS, () => {
      this.#cancel = null;
      this.#sendChanges();
    });
  }

  stop(): void {
    this.#cancel?.();
  }

  #sendChanges(): void {
    const { roster, countedSpectators } = this;
    const named = (clients: readonly Client[]) =>
      clients.length > 0 ? clients.map((client) => roster.personOf(client)) : undefined;
    const message: ServerMessageOf<"presence"> = {
      type: "presence",
      pingsMs: roster.wins.map((_, seat) => roster.at(seat)?.client?.connection.roundTripMs ?? null),
      spectators: countedSpectators.length,
      line: named(this.seatQueue.waiting),
    };
    const host = roster.host?.client;
    const text = encode(message);
    const forHost = encode({ ...message, watchers: named(countedSpectators.slice(-NAMED_SPECTATORS)) });
    if (host && (host !== this.#sentToHost?.client || forHost !== this.#sentToHost.text)) host.connection.send(forHost);
    if (text !== this.#sent) for (const client of roster.clients) if (client !== host) client.connection.send(text);
    this.#sent = text;
    this.#sentToHost = host ? { client: host, text: forHost } : null;
  }
}
