import { type Cancel, type Clock, encode, type ServerMessageOf } from "@wellduel/protocol";
import type { Peer } from "../peer.ts";
import type { Room } from "./room.ts";

const GATHER_MS = 1000;
const NAMED_WATCHERS = 30;

/** Tells a room its pings and its audience, at most once a second: a crowd arriving costs one message. */
export class Presence {
  #told: string | null = null;
  #toldHost: { readonly peer: Peer; readonly text: string } | null = null;
  #cancel: Cancel | null = null;

  constructor(
    private readonly room: Room,
    private readonly clock: Clock,
  ) {}

  /** In a private room nobody watches unseen. */
  get audience(): Peer[] {
    const { spectators, setup } = this.room;
    return [...spectators].filter(({ quiet }) => !(quiet && setup.settings.public));
  }

  greet(peer: Peer): void {
    const text = peer === this.#toldHost?.peer ? this.#toldHost.text : this.#told;
    if (text) peer.send(text);
    this.changed();
  }

  changed(): void {
    this.#cancel ??= this.clock.after(GATHER_MS, () => {
      this.#cancel = null;
      this.#tell();
    });
  }

  stop(): void {
    this.#cancel?.();
  }

  #tell(): void {
    const { seating, line, peers } = this.room;
    const { audience } = this;
    const named = (people: readonly Peer[]) =>
      people.length > 0 ? people.map((peer) => seating.personOf(peer)) : undefined;
    const message: ServerMessageOf<"presence"> = {
      type: "presence",
      pingsMs: seating.wins.map((_, seat) => seating.at(seat)?.peer?.roundTripMs ?? null),
      spectators: audience.length,
      line: named(line.waiting),
    };
    const host = seating.host?.peer;
    const text = encode(message);
    const forHost = encode({ ...message, watchers: named(audience.slice(-NAMED_WATCHERS)) });
    if (host && (host !== this.#toldHost?.peer || forHost !== this.#toldHost.text)) host.send(forHost);
    if (text !== this.#told) for (const peer of peers) if (peer !== host) peer.send(text);
    this.#told = text;
    this.#toldHost = host ? { peer: host, text: forHost } : null;
  }
}
