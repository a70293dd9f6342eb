import { canShow, encodeRefusal, Refusal, type TournamentSettings } from "@wellduel/protocol";
import { type IsHere, unlessIdle } from "../brackets/schedule.ts";
import type { TournamentState } from "../brackets/state.ts";
import { viewOf } from "../brackets/view.ts";
import type { Client } from "../clients/client.ts";
import type { StoredTournament } from "../storage/tournament-rows.ts";
import type { TournamentRevisions } from "../storage/tournament-watchers.ts";
import type { Runtime } from "../support/runtime.ts";
import { TournamentChat } from "./chat.ts";
import { Feed } from "./feed.ts";
import type { BusyQueues } from "./paced-queue.ts";
import { Presence } from "./presence.ts";
import type { TournamentStore } from "./store.ts";
import type { Watcher } from "./watcher.ts";

export const canShowRules = ({ features }: Client, { rules, custom }: Pick<TournamentSettings, "rules" | "custom">) =>
  canShow(features, { rules, seats: 2, isCustom: custom !== undefined });

/** A tournament as this node last read it, and the connections here that watch it. */
export class Audience {
  readonly #watchers = new Set<Watcher>();
  readonly feed: Feed;
  readonly chat: TournamentChat;
  readonly presence: Presence;
  #stored: StoredTournament | undefined;

  constructor(
    private readonly code: string,
    private readonly store: TournamentStore,
    runtime: Runtime<"clock" | "wallMs">,
    node: string | undefined,
    busyFeeds: BusyQueues,
  ) {
    this.presence = new Presence(code, this.#watchers, store, runtime, node);
    this.chat = new TournamentChat(code, this.#watchers, store, runtime.clock);
    this.feed = new Feed(
      runtime.clock,
      () => this.state && viewOf(this.state, this.isHere, runtime.wallMs()),
      busyFeeds,
    );
  }

  get stored(): StoredTournament | undefined {
    return this.#stored;
  }

  get state(): TournamentState | undefined {
    return this.#stored?.state;
  }

  get isHere(): IsHere {
    return this.state ? unlessIdle(this.state, this.presence.isHere) : () => false;
  }

  get watchers(): ReadonlySet<Watcher> {
    return this.#watchers;
  }

  /** Takes a state that was read or written, and tells the watchers if it is news. A requester is answered first, in any case. */
  update(stored = this.#stored, requester?: { readonly watcher: Watcher; readonly watches: boolean }): void {
    const isNewer = stored !== undefined && stored.revision > (this.#stored?.revision ?? 0);
    if (isNewer) this.#stored = stored;
    if (requester?.watches) this.#watchers.add(requester.watcher);
    if (isNewer) this.#sendAwayOldClients(stored.state);
    const hasChanged = (this.state !== undefined && this.presence.recount(this.state)) || isNewer;
    const client = requester?.watcher.client;
    if (hasChanged) this.feed.changed();
    if (requester) this.feed.answer(requester.watcher.client, this.#watchers.has(requester.watcher));
    if (client && requester.watches) this.chat.sendAll(client);
    if (hasChanged) this.feed.sendChange(client);
  }

  /** For a watcher who has come from another node, or has missed messages. It is sent everything, in its turn. */
  add(watcher: Watcher): void {
    this.#watchers.add(watcher);
    this.feed.add(watcher.client);
    this.chat.sendAll(watcher.client);
  }

  remove(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    this.feed.remove(watcher.client);
  }

  /** It does not watch again on another node either. */
  dismiss(watcher: Watcher): void {
    this.remove(watcher);
    watcher.client.watching = watcher.client.watching.filter(({ code }) => code !== this.code);
  }

  /** For a tournament that no longer exists. */
  close(): void {
    for (const watcher of this.#watchers) this.dismiss(watcher);
    this.#stored = undefined;
    this.presence.forget();
  }

  isBehind(revisions: TournamentRevisions): boolean {
    const isStateBehind = revisions.revision > (this.#stored?.revision ?? 0);
    return isStateBehind || this.chat.isBehind(revisions) || this.presence.isBehind(revisions);
  }

  /** Reads only what has changed. Returns false if the state was written by a later version, or is damaged. */
  async catchUp(revisions: TournamentRevisions): Promise<boolean> {
    const { chat, presence, feed } = this;
    const isStateBehind = revisions.revision > (this.#stored?.revision ?? 0);
    const [stored, havePeopleChanged] = await Promise.all([
      isStateBehind ? this.store.read("readTournament", this.code) : this.#stored,
      presence.isBehind(revisions) && presence.catchUp(revisions),
      chat.isBehind(revisions) && chat.catchUp(revisions),
    ]);
    const before = this.#stored;
    if (havePeopleChanged) feed.changed();
    this.update(stored);
    if (havePeopleChanged && before === this.#stored) feed.sendChange();
    return stored !== undefined;
  }

  /** The organiser may have chosen rules that they cannot show. */
  #sendAwayOldClients({ settings }: TournamentState): void {
    for (const watcher of this.#watchers) {
      if (canShowRules(watcher.client, settings)) continue;
      this.dismiss(watcher);
      watcher.client.connection.reply(encodeRefusal(new Refusal("needs_update")));
    }
  }
}
