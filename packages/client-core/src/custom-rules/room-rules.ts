import type { Clock, RoomMessage } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import { isHost } from "../connection/seats.ts";
import { isSameSetup, type RuleSetup, roomChangeOf, setupOf } from "./rule-setup.ts";

/** The least time between two requests. In a room with many spectators, each counts as several. */
const GAP_MS = 200;
/** A request that has had no effect, because it was over a limit or the connection was down, is sent again. */
const RETRY_MS = 1000;
const MOST_TRIES = 5;

interface RoomRulesSetup {
  readonly client: Client;
  readonly clock: Clock;
  onChange(): void;
  onGivingUp(): void;
}

/**
 * The room's set-up as its host is changing it. A request replaces the whole, so each edit builds on the one before and not
 * on what the server last said. One request is under way at a time, and the edits made meanwhile become the next.
 */
export class RoomRules {
  #wanted: { readonly code: string; readonly setup: RuleSetup } | null = null;
  #sent: { readonly setup: RuleSetup; readonly atMs: number; readonly tries: number } | null = null;

  constructor(private readonly setup: RoomRulesSetup) {}

  of(room: RoomMessage): RuleSetup {
    return this.#wanted?.code === room.code && isHost(room) ? this.#wanted.setup : setupOf(room);
  }

  /** Does nothing for one who is not the host. */
  change(edit: (setup: RuleSetup) => RuleSetup | null): void {
    const { room } = this.setup.client;
    const setup = room && isHost(room) ? edit(this.of(room)) : null;
    if (!room || !setup) return;
    const wasIdle = this.#wanted === null;
    this.#wanted = { code: room.code, setup };
    if (wasIdle) this.#step();
    this.setup.onChange();
  }

  #step(): void {
    if (this.#sendIfDue()) {
      this.setup.clock.after(GAP_MS, () => this.#step());
      return;
    }
    this.#wanted = null;
    this.#sent = null;
    this.setup.onChange();
  }

  /** Returns whether there is anything left to wait for. */
  #sendIfDue(): boolean {
    const { client, clock, onGivingUp } = this.setup;
    const { room } = client;
    const wanted = this.#wanted;
    if (!room || room.code !== wanted?.code || client.status === "stopped") return false;
    const unanswered = this.#sent && !isSameSetup(this.#sent.setup, setupOf(room)) ? this.#sent : null;
    if (!unanswered && isSameSetup(wanted.setup, setupOf(room))) return false;
    if (unanswered && clock.now() - unanswered.atMs < RETRY_MS) return true;
    if (unanswered?.tries === MOST_TRIES || client.matchIsOn || !isHost(room)) {
      onGivingUp();
      return false;
    }
    this.#sent = { setup: wanted.setup, atMs: clock.now(), tries: (unanswered?.tries ?? 0) + 1 };
    client.send({ type: "configure", ...roomChangeOf(wanted.setup) });
    return true;
  }
}
