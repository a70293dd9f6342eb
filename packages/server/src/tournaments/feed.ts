import { type Cancel, type Clock, encode, standingsOf, type TournamentView } from "@wellduel/protocol";
import { changeBetween } from "@wellduel/protocol/tournament";
import type { Client } from "../clients/client.ts";
import { type BusyQueues, PacedQueue } from "./paced-queue.ts";

/** A view says what time it is, so it is made again after this long. */
const FRESH_MS = 500;
/** A view of more entrants and pairings than `from` is costly to make and compare, so its changes are sent at most once in so long for each. */
const GAP = { from: 100, msPerItem: 1 };

/** One view, and the messages that carry it. Each is written once, for all who need it. */
class EncodedView {
  #whole: string | undefined;
  readonly #changes = new WeakMap<TournamentView, string>();

  constructor(
    readonly view: TournamentView,
    readonly madeMs: number,
  ) {}

  get whole(): string {
    this.#whole ??= encode({ type: "tournament", ...this.view, standings: standingsOf(this.view) });
    return this.#whole;
  }

  changeFrom(before: TournamentView): string {
    const text = this.#changes.get(before) ?? encode({ type: "tournamentChange", ...changeBetween(before, this.view) });
    this.#changes.set(before, text);
    return text;
  }
}

/** Sends a tournament's view to its watchers. Whole views have a queue of their own, so they hold up no short change. */
export class Feed {
  /** With the last view that each was sent, if it takes changes. */
  readonly #clients = new Map<Client, TournamentView | undefined>();
  readonly #wholes: PacedQueue<Client>;
  readonly #changes: PacedQueue<Client>;
  #latest: EncodedView | null = null;
  /** After a change of a large tournament, until the next may be sent. */
  #gap: { readonly cancel: Cancel; isOwed: boolean } | null = null;

  /** `makeView` gives undefined until the tournament has been read. All of a server's feeds share `busy`, and so one rate of whole views. */
  constructor(
    private readonly clock: Clock,
    private readonly makeView: () => TournamentView | undefined,
    busy: BusyQueues,
  ) {
    this.#wholes = new PacedQueue(clock, (client) => this.#send(client), busy);
    this.#changes = new PacedQueue(clock, (client) => this.#send(client));
  }

  /** Of a whole view. */
  get characters(): number {
    return this.#encoded?.whole.length ?? 0;
  }

  /** It is sent the whole view in its turn. This is also for a watcher who has missed messages. */
  add(client: Client): void {
    this.#clients.set(client, undefined);
    this.#changes.delete(client);
    this.#wholes.add([client]);
  }

  remove(client: Client): void {
    this.#clients.delete(client);
    this.#leaveQueues(client);
    if (this.#clients.size > 0) return;
    this.#gap?.cancel();
    this.#gap = null;
  }

  /** Sends the whole view at once. With `watches`, later changes follow. */
  answer(client: Client, watches = this.#clients.has(client)): void {
    if (watches) this.#clients.set(client, undefined);
    this.#leaveQueues(client);
    this.#send(client);
  }

  /** The view is out of date. Nobody is sent anything until `sendChange`, so that a requester can be answered first. */
  changed(): void {
    this.#latest = null;
  }

  sendChange(except?: Client): void {
    if (this.#gap) {
      this.#gap.isOwed = true;
      return;
    }
    const owed = [...this.#clients.keys()].filter((client) => client !== except);
    const hasBase = (client: Client) => this.#clients.get(client) !== undefined;
    const [changes, wholes] = [owed.filter(hasBase), owed.filter((client) => !hasBase(client))];
    this.#changes.add(changes);
    this.#wholes.add(wholes);
    if (owed.length > 0) this.#startGap();
  }

  #startGap(): void {
    const { entrants = [], pairings = [] } = this.#encoded?.view ?? {};
    const items = entrants.length + pairings.length;
    if (items <= GAP.from) return;
    const cancel = this.clock.after(items * GAP.msPerItem, () => {
      const isOwed = this.#gap?.isOwed;
      this.#gap = null;
      if (isOwed) this.sendChange();
    });
    this.#gap = { cancel, isOwed: false };
  }

  get #encoded(): EncodedView | null {
    const nowMs = this.clock.now();
    if (this.#latest && nowMs - this.#latest.madeMs <= FRESH_MS) return this.#latest;
    const view = this.makeView();
    this.#latest = view ? new EncodedView(view, nowMs) : null;
    return this.#latest;
  }

  #leaveQueues(client: Client): void {
    for (const queue of [this.#wholes, this.#changes]) queue.delete(client);
  }

  #send(client: Client): number {
    const [encoded, before] = [this.#encoded, this.#clients.get(client)];
    if (!encoded) return 0;
    const text = before ? encoded.changeFrom(before) : encoded.whole;
    const takesChanges = this.#clients.has(client) && client.features.includes("tournamentChanges");
    if (takesChanges) this.#clients.set(client, encoded.view);
    client.connection.send(text);
    return text.length;
  }
}
