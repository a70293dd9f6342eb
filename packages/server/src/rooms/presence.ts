import { type Cancel, type Clock, encode, type ServerMessageOf } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Chat } from "./chat.ts";
import type { HostView } from "./host.ts";
import type { RoomBans } from "./room-bans.ts";
import type { RosterView } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";
import type { SeatQueue } from "./seat-queue.ts";

const BATCH_MS = 1000;
const NAMED_SPECTATORS = 30;
/** A crowd is told of only this many of its members, since every one of them gets the list. */
const NAMED_SPEAKERS = 10;
/** What a client takes for granted, so a room without spectators sends no `people`. */
const NOBODY = encode({ type: "people", spectators: [] });

interface PresenceParts {
  readonly roster: RosterView;
  readonly rounds: Pick<RoundsView, "setup">;
  readonly seatQueue: Pick<SeatQueue, "waiting">;
  readonly host: Pick<HostView, "current">;
  readonly bans: Pick<RoomBans, "people">;
  readonly chat: Pick<Chat, "speakersAmong">;
}

interface Texts {
  readonly presence: string;
  readonly people: string;
}

/** Sends a room its `presence` and `people` messages, at most once a second, so that a crowd arriving costs one of each. */
export class Presence {
  #sent: { readonly host: string | undefined; readonly toHost: Texts; readonly toOthers: Texts } | null = null;
  #cancel: Cancel | null = null;

  constructor(
    private readonly parts: PresenceParts,
    private readonly clock: Clock,
  ) {}

  /** A public room does not count displays. In a private room nobody watches unseen. */
  get countedSpectators(): Client[] {
    const { roster, rounds } = this.parts;
    return [...roster.spectators].filter(({ quiet }) => !(quiet && rounds.setup.settings.public));
  }

  sendTo(client: Client): void {
    this.#send(client, this.#lastFor(client), undefined);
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

  #lastFor({ person, quiet }: Client): Texts | undefined {
    return person === this.#sent?.host && !quiet ? this.#sent.toHost : this.#sent?.toOthers;
  }

  #send(client: Client, texts: Texts | undefined, before: Texts | undefined): void {
    if (!texts) return;
    if (texts.presence !== before?.presence) client.connection.send(texts.presence);
    const wantsPeople = !client.quiet && client.features.includes("people");
    if (wantsPeople && texts.people !== (before?.people ?? NOBODY)) client.connection.send(texts.people);
  }

  #sendChanges(): void {
    const { clients } = this.parts.roster;
    const before = clients.map((client) => this.#lastFor(client));
    this.#sent = { host: this.parts.host.current?.person, ...this.#texts() };
    for (const [index, client] of clients.entries()) this.#send(client, this.#lastFor(client), before[index]);
  }

  #texts(): { toHost: Texts; toOthers: Texts } {
    const { roster, seatQueue, bans, chat } = this.parts;
    const { countedSpectators } = this;
    const named = (clients: readonly Client[]) => clients.map((client) => roster.personOf(client));
    const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);
    const presence: ServerMessageOf<"presence"> = {
      type: "presence",
      pingsMs: roster.wins.map((_, seat) => roster.at(seat)?.client?.connection.roundTripMs ?? null),
      spectators: countedSpectators.length,
      line: unlessEmpty(named(seatQueue.waiting)),
    };
    const latest = countedSpectators.slice(-NAMED_SPECTATORS);
    const isCrowd = latest.length < countedSpectators.length;
    const speakers = isCrowd ? chat.speakersAmong(countedSpectators) : [];
    const shown = isCrowd ? speakers.slice(-NAMED_SPEAKERS) : latest;
    const spectators = named([...new Set([...speakers, ...latest])]);
    return {
      toOthers: { presence: encode(presence), people: encode({ type: "people", spectators: named(shown) }) },
      toHost: {
        presence: encode({ ...presence, watchers: unlessEmpty(named(latest)) }),
        people: encode({ type: "people", spectators, removed: unlessEmpty(bans.people) }),
      },
    };
  }
}
