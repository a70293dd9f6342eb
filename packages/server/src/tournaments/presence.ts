import type { TournamentState } from "../brackets/state.ts";
import type { TournamentRevisions } from "../storage/tournament-watchers.ts";
import type { Runtime } from "../support/runtime.ts";
import type { TournamentStore } from "./store.ts";
import { profileOf, type Watcher } from "./watcher.ts";

/** After a lost connection, so that a reload or a move to another node does not show as an absence. */
const LINGER_MS = 5000;
const LEASE_MS = 30_000;
const RENEW_MS = 10_000;
/** What a server that is one process calls itself. */
const ONLY_NODE = "only";

const isSame = (a: ReadonlySet<string>, b: ReadonlySet<string>) => a.size === b.size && [...a].every((id) => b.has(id));

/** Which entrants have a tournament open: through this node, which is stored for the API and the other nodes, or through those. */
export class Presence {
  #local: ReadonlySet<string> = new Set();
  #elsewhere: ReadonlySet<string> = new Set();
  #readRevision = "";
  #stored = { profiles: this.#local, atMs: 0 };
  readonly #lingersUntilMs = new Map<string, number>();

  /** `node` is undefined unless there are others. */
  constructor(
    private readonly code: string,
    private readonly watchers: ReadonlySet<Watcher>,
    private readonly store: TournamentStore,
    private readonly runtime: Runtime<"clock" | "wallMs">,
    private readonly node: string | undefined,
  ) {}

  readonly isHere = (id: string): boolean => this.#local.has(id) || this.#elsewhere.has(id);

  isElsewhere(id: string): boolean {
    return this.#elsewhere.has(id);
  }

  /** Nobody counts as here through this node, nor is stored so. */
  get isEmpty(): boolean {
    return this.#local.size + this.#stored.profiles.size === 0;
  }

  get needsStoring(): boolean {
    const { profiles, atMs } = this.#stored;
    return profiles !== this.#local || (profiles.size > 0 && this.runtime.clock.now() - atMs >= RENEW_MS);
  }

  /** What was stored has gone with its tournament. */
  forget(): void {
    this.#local = new Set();
    this.#stored = { profiles: this.#local, atMs: 0 };
  }

  dropped(watcher: Watcher): void {
    const profile = profileOf(watcher);
    if (profile && this.#local.has(profile)) this.#lingersUntilMs.set(profile, this.runtime.clock.now() + LINGER_MS);
  }

  /** Looks at the watchers again. Returns whether that changed anything. */
  recount({ entrants }: TournamentState): boolean {
    const nowMs = this.runtime.clock.now();
    const watching = new Set(Array.from(this.watchers, profileOf));
    for (const [id, untilMs] of this.#lingersUntilMs)
      if (untilMs <= nowMs || watching.has(id)) this.#lingersUntilMs.delete(id);
    const local = new Set(entrants.flatMap(({ id }) => (watching.has(id) || this.#lingersUntilMs.has(id) ? id : [])));
    if (isSame(local, this.#local)) return false;
    this.#local = local;
    return true;
  }

  isBehind({ presence }: TournamentRevisions): boolean {
    return this.node !== undefined && presence !== this.#readRevision;
  }

  /** Returns whether the other nodes' entrants have changed. */
  async catchUp({ presence }: TournamentRevisions): Promise<boolean> {
    const before = this.#elsewhere;
    this.#elsewhere = new Set(await this.store.read("tournamentPresence", this.code, this.runtime.wallMs(), this.node));
    this.#readRevision = presence;
    return !isSame(before, this.#elsewhere);
  }

  async save(): Promise<void> {
    const { code, node = ONLY_NODE, runtime } = this;
    const stored = { profiles: this.#local, atMs: runtime.clock.now() };
    const watched = [{ code, profiles: [...stored.profiles] }];
    await this.store.write("setTournamentPresence", node, watched, Math.round(runtime.wallMs()) + LEASE_MS);
    this.#stored = stored;
  }
}
