import { Refusal } from "@wellduel/protocol";
import type { RoomReport } from "../brackets/events.ts";
import { duePairings } from "../brackets/schedule.ts";
import type { TournamentState } from "../brackets/state.ts";
import type { TournamentRevisions } from "../storage/tournament-watchers.ts";
import type { Runtime } from "../support/runtime.ts";
import { Audience } from "./audience.ts";
import { type CallDependencies, callPlayers } from "./calls.ts";
import type { BusyQueues } from "./paced-queue.ts";
import { PairingRooms } from "./pairing-rooms.ts";
import { type OpenerDependencies, openRoom } from "./room-opener.ts";
import type { TournamentStore } from "./store.ts";
import { profileOf } from "./watcher.ts";

/** Each is one event of a transaction, and the first players should not wait for the last room of a large round. */
const ROOMS_AT_ONCE = 16;
/**
 * How long a due pairing is left to the node whose turn it is. Nodes that race for a large round slow each other down.
 * In a league it may be nobody's turn, if its players came through two nodes at once.
 */
const OTHERS_TURN_MS = { live: 5000, league: 500 };
/** After a failure, and while a pairing waits for a place for its room or its bots. */
const TRY_AGAIN_MS = 1000;
const CHECK_ROOMS_MS = 3000;

type Cause = { readonly madeChange?: true; readonly wasAsked?: true };

export interface LiveDependencies extends CallDependencies, OpenerDependencies, Runtime<"wallMs"> {
  readonly store: TournamentStore;
  hasCapacity(): boolean;
}

/**
 * Runs one tournament on this node. Each pass of `reconcile` compares the stored state with the rooms and the watchers
 * here, and does whatever is missing, so it can be repeated, fail half way, or race with another node's.
 */
export class LiveTournament {
  readonly audience: Audience;
  readonly rooms: PairingRooms;
  #pass: "none" | "running" | "owed" = "none";
  /** Since the last pass: this node has changed something, or another has asked it to open the rooms. */
  #cause: Cause = {};
  /** When each pairing that is due was first seen to be. */
  #dueSinceMs = new Map<number, number>();
  #nextPassMs = Number.POSITIVE_INFINITY;
  #roomsCheckedMs = Number.NEGATIVE_INFINITY;

  constructor(
    readonly code: string,
    private readonly dependencies: LiveDependencies,
    busyFeeds: BusyQueues,
  ) {
    const { store, clock, peers } = dependencies;
    this.audience = new Audience(code, store, dependencies, peers?.node, busyFeeds);
    this.rooms = new PairingRooms(clock, () => this.reconcile({ madeChange: true }));
  }

  /** It need not be kept. In a cluster, the sweep finds it again for as long as it has rooms anywhere. */
  get isIdle(): boolean {
    const { audience, rooms } = this;
    const isUsed = audience.watchers.size > 0 || !audience.presence.isEmpty || rooms.all.length > 0;
    const awaitsRooms = !this.dependencies.peers && audience.state?.pairings.some(({ room }) => room);
    return !isUsed && !awaitsRooms && this.#pass === "none" && this.#nextPassMs === Number.POSITIVE_INFINITY;
  }

  /** It starts after the caller's step, or after the pass that is running. */
  reconcile(cause: Cause = {}): void {
    const isRunning = this.#pass !== "none";
    this.#cause = { ...this.#cause, ...cause };
    this.#pass = "owed";
    if (!isRunning) queueMicrotask(() => this.#reconcileWhileOwed());
  }

  /** For what no event on this node announces. `revisions` is undefined if the tournament is gone. */
  poll(revisions: TournamentRevisions | undefined): void {
    const { audience, dependencies } = this;
    const { state, presence } = audience;
    const nowMs = dependencies.clock.now();
    if (this.#pass !== "none") return;
    audience.update();
    const isCheckDue =
      state && nowMs - this.#roomsCheckedMs >= CHECK_ROOMS_MS && this.#roomsElsewhere(state).length > 0;
    if (!revisions || audience.isBehind(revisions) || presence.needsStoring || nowMs >= this.#nextPassMs || isCheckDue)
      this.reconcile();
    else if (state) callPlayers(dependencies, state, audience.watchers);
  }

  storageFailed(): void {
    this.rooms.stopDeadlines();
    this.#nextPassMs = this.dependencies.clock.now() + TRY_AGAIN_MS;
  }

  async #reconcileWhileOwed(): Promise<void> {
    while (this.#pass === "owed") {
      this.#pass = "running";
      this.#nextPassMs = Number.POSITIVE_INFINITY;
      await this.#reconcileOnce().catch((error) => {
        if (!(error instanceof Refusal)) this.dependencies.reportFault(error);
        this.storageFailed();
      });
    }
    this.#pass = "none";
  }

  async #reconcileOnce(): Promise<void> {
    const { audience, rooms, dependencies } = this;
    const { store, wallMs } = dependencies;
    const [known, cause] = [rooms.all, this.#cause];
    this.#cause = {};
    const [revisions] = await store.read("tournamentRevisions", [this.code], Math.round(wallMs()));
    if (!revisions) return this.#forget();
    if (!(await audience.catchUp(revisions))) return;
    const { isHere } = audience;
    const reports = [...rooms.reconcile(known, this.#state, isHere), ...(await this.#findVanishedRooms())];
    await this.#report([...reports, ...(await this.#openDueRooms(cause))], cause);
    callPlayers(dependencies, this.#state, audience.watchers);
    if (audience.presence.needsStoring) await audience.presence.save();
  }

  get #state(): TournamentState {
    const { state } = this.audience;
    if (!state) throw new Error("A tournament is used before it has been read.");
    return state;
  }

  /** It has been deleted. */
  #forget(): void {
    for (const room of this.rooms.all) room.closeByTournament();
    this.audience.close();
  }

  /** Another pass follows, for the rooms that these reports gave up or made due. */
  async #report(reports: readonly RoomReport[], cause: Cause): Promise<void> {
    if (reports.length === 0) return;
    const before = this.#state;
    this.audience.update(await this.dependencies.store.report(this.code, reports));
    if (this.#state !== before) this.reconcile({ ...cause, madeChange: true });
  }

  #roomsElsewhere({ pairings }: TournamentState) {
    const isLocal = (code: string) => this.dependencies.localRooms.get(code) !== undefined;
    return pairings.flatMap(({ room, attempt }, pairing) =>
      room && !isLocal(room.code) ? { code: room.code, pairing, attempt } : [],
    );
  }

  /** Such as one whose node died before it had journalled it, or one that the operator closed. */
  async #findVanishedRooms(): Promise<RoomReport[]> {
    const { store, clock } = this.dependencies;
    const elsewhere = this.#roomsElsewhere(this.#state);
    if (elsewhere.length === 0 || clock.now() - this.#roomsCheckedMs < CHECK_ROOMS_MS) return [];
    this.#roomsCheckedMs = clock.now();
    const existing = await store.read(
      "existingRooms",
      elsewhere.map(({ code }) => code),
    );
    return elsewhere.flatMap(({ code, ...about }) => (existing.includes(code) ? [] : { kind: "roomClosed", ...about }));
  }

  /**
   * A room opens where the first of its players who is here is connected, which spreads a round over the nodes. With
   * neither here, it opens on the node that made the pairing due.
   */
  #isOwnTurn({ pairings, entrants }: TournamentState, { madeChange, wasAsked }: Cause): (pairing: number) => boolean {
    const { watchers, presence } = this.audience;
    if (wasAsked || !this.dependencies.peers) return () => true;
    const connected = new Set(Array.from(watchers, profileOf));
    return (pairing) => {
      const ids = pairings[pairing]?.players.flatMap((player) => entrants[player ?? -1]?.id ?? []);
      const first = ids?.find((id) => connected.has(id) || presence.isElsewhere(id));
      return first === undefined ? madeChange === true : connected.has(first);
    };
  }

  async #openDueRooms(cause: Cause): Promise<RoomReport[]> {
    const { audience, dependencies } = this;
    const { clock, peers, hasCapacity } = dependencies;
    const [state, nowMs] = [this.#state, clock.now()];
    const due = duePairings(state, audience.isHere);
    this.#dueSinceMs = new Map(due.map((pairing) => [pairing, this.#dueSinceMs.get(pairing) ?? nowMs]));
    const [isOwnTurn, waitMs] = [this.#isOwnTurn(state, cause), OTHERS_TURN_MS[state.settings.pace]];
    const hasWaited = (pairing: number) => nowMs - (this.#dueSinceMs.get(pairing) ?? nowMs) >= waitMs;
    const toOpen = due.filter((pairing) => isOwnTurn(pairing) || hasWaited(pairing));
    if (due.length > 0) this.#nextPassMs = nowMs + Math.min(TRY_AGAIN_MS, waitMs);
    if (toOpen.length === 0 || (!hasCapacity() && (await peers?.askToOpenRooms(this.code)))) return [];

    // A room that cannot be reported would only be closed again.
    dependencies.store.checkMayWrite();
    const reports: RoomReport[] = [];
    const watchers = [...audience.watchers];
    while (reports.length === 0 && toOpen.length > 0) {
      const opening = toOpen
        .splice(0, ROOMS_AT_ONCE)
        .map((pairing) => openRoom(dependencies, state, pairing, watchers));
      for (const room of await Promise.all(opening)) {
        if (!room?.pairing) continue;
        const { pairing, attempt } = room.pairing.setup;
        // Now, so that the players' first `room` message has it.
        this.rooms.startDeadline(room, state);
        reports.push({ kind: "roomOpened", room: room.code, pairing, attempt });
      }
    }
    return reports;
  }
}
