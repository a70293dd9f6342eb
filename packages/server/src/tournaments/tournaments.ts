import { type Cancel, Refusal } from "@wellduel/protocol";
import type { Room } from "../rooms/room.ts";
import type { StoredTournament } from "../storage/tournament-rows.ts";
import type { Runtime } from "../support/runtime.ts";
import { withTimeout } from "../support/timeout.ts";
import { callPlayers } from "./calls.ts";
import { type LiveDependencies, LiveTournament } from "./live-tournament.ts";
import type { BusyQueues } from "./paced-queue.ts";
import { type Watcher, watchOf } from "./watcher.ts";

/** A single server hears of its own results and requests at once. A node learns of the others' by asking. */
const POLL_MS = { alone: 1000, inCluster: 150 };
const POLLED_AT_ONCE = 500;
const SWEEP_MS = 5000;

/** The tournaments that this node has a part in: those that are watched here, have rooms here, or need a room. */
export class Tournaments {
  readonly #live = new Map<string, LiveTournament>();
  readonly #busyFeeds: BusyQueues = new Set();
  #cancelPoll: Cancel | null = null;
  #cancelSweep: Cancel | null = null;

  constructor(private readonly dependencies: LiveDependencies & Runtime<"limits">) {}

  get size(): number {
    return this.#live.size;
  }

  get watcherCount(): number {
    return [...this.#live.values()].reduce((count, { audience }) => count + audience.watchers.size, 0);
  }

  /** As this node last read it, if it has it. */
  known(code: string): StoredTournament | undefined {
    return this.#live.get(code)?.audience.stored;
  }

  /** A slow disk is not waited for, since the sender's keys wait behind the request. */
  async read(code: string): Promise<StoredTournament | undefined> {
    const { clock, store } = this.dependencies;
    const answer = await withTimeout(clock, store.read("readTournament", code));
    if (!answer) throw new Refusal("storage_down");
    return answer.value;
  }

  /** Use it at once: one that nothing needs is dropped at the next poll. */
  of(code: string): LiveTournament {
    const known = this.#live.get(code);
    if (known) return known;
    const live = new LiveTournament(code, this.dependencies, this.#busyFeeds);
    this.#live.set(code, live);
    this.#schedulePoll();
    live.reconcile();
    return live;
  }

  /** Answers a request with the tournament as it now is. With `watches`, the sender also comes back to any pairing of theirs. */
  answer(watcher: Watcher, stored: StoredTournament, { watches = true, takesOver = false } = {}): void {
    const { code } = stored.state;
    const live = this.of(code);
    const isWatching = watches && watcher.client.connection.isOpen;
    if (isWatching) this.#addWatch(watcher, code);
    live.audience.update(stored, { watcher, watches: isWatching });
    const { state } = live.audience;
    if (isWatching && state) callPlayers(this.dependencies, state, [watcher], { takesOver });
    live.reconcile({ madeChange: true });
  }

  stopWatching(watcher: Watcher, code: string): void {
    const live = this.#live.get(code);
    if (!live?.audience.watchers.has(watcher)) return;
    live.audience.dismiss(watcher);
    live.reconcile();
  }

  /** For a connection that has come from another node, or has missed messages. */
  resync(watcher: Watcher): void {
    for (const { code } of watcher.client.watching) this.of(code).audience.add(watcher);
  }

  /** Its connection is lost, or has moved to another node. */
  drop(watcher: Watcher): void {
    for (const { code } of watcher.client.watching) {
      const audience = this.#live.get(code)?.audience;
      audience?.presence.dropped(watcher);
      audience?.remove(watcher);
    }
  }

  roomChanged(room: Room, isOpen: boolean): void {
    const code = room.pairing?.setup.code;
    if (code === undefined || !this.dependencies.store.isOpen) return;
    if (isOpen) this.of(code).rooms.changed(room);
    else this.#live.get(code)?.rooms.closed(room);
  }

  /** Finds the tournaments that need rooms though nobody may be watching. A single server does so once, and a node again and again. */
  async sweep(): Promise<void> {
    const { store, clock, peers } = this.dependencies;
    const found = await store.read("tournamentsNeedingRooms").catch(() => undefined);
    for (const { code } of found ?? []) this.of(code);
    this.#cancelSweep?.();
    if (store.isOpen && (peers || !found)) this.#cancelSweep = clock.after(SWEEP_MS, () => this.sweep());
  }

  /** Call it before the rooms close, which must not be taken for their end. */
  close(): void {
    this.dependencies.store.close();
    this.#cancelPoll?.();
    this.#cancelSweep?.();
    for (const { rooms } of this.#live.values()) rooms.stopDeadlines();
  }

  /** At the limit it stops watching another: the oldest, and if it can, one in which it has no part. */
  #addWatch(watcher: Watcher, code: string): void {
    const { client } = watcher;
    const watch = watchOf(watcher, code);
    if (watch) watch.calledTo = undefined;
    else client.watching = [...client.watching, { code }];
    if (client.watching.length <= this.dependencies.limits.watchedTournaments) return;
    const others = client.watching.map((each) => each.code).filter((each) => each !== code);
    const isPlaying = (other: string) => {
      const state = this.known(other)?.state;
      return state?.phase !== "over" && state?.entrants.some(({ id }) => id === client.profile);
    };
    const [oldest] = [...others.filter((other) => !isPlaying(other)), ...others];
    if (oldest) this.stopWatching(watcher, oldest);
  }

  #schedulePoll(): void {
    const { clock, peers, store, reportFault } = this.dependencies;
    if (this.#live.size === 0 || !store.isOpen) return;
    this.#cancelPoll ??= clock.after(peers ? POLL_MS.inCluster : POLL_MS.alone, async () => {
      await this.#poll().catch(reportFault);
      this.#cancelPoll = null;
      this.#schedulePoll();
    });
  }

  async #poll(): Promise<void> {
    const { store, wallMs } = this.dependencies;
    for (const [code, live] of this.#live) if (live.isIdle) this.#live.delete(code);
    const unasked = [...this.#live.values()];
    while (unasked.length > 0) {
      const some = unasked.splice(0, POLLED_AT_ONCE);
      const codes = some.map(({ code }) => code);
      const rows = await store.read("tournamentRevisions", codes, Math.round(wallMs())).catch(() => undefined);
      const byCode = new Map(rows?.map((row) => [row.code, row]));
      for (const live of some)
        if (rows) live.poll(byCode.get(live.code));
        else live.storageFailed();
    }
  }
}
