import { encode, encodeRefusal, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { LogBatch, RoomSnapshot } from "../journal/snapshot.ts";
import { HostCommands } from "./host-commands.ts";
import { LobbyCommands } from "./lobby-commands.ts";
import { MemberCommands } from "./member-commands.ts";
import type { Pairing } from "./pairing.ts";
import { PlayCommands } from "./play-commands.ts";
import { createParts, type RoomDependencies } from "./room-parts.ts";
import type { RoomView } from "./room-view.ts";
import type { RunStep } from "./rounds.ts";
import type { RoomSetup } from "./setup.ts";

/**
 * A room is `empty` when nobody is in it and no seat is kept, or in a tournament's, when its series is over as well.
 * It is `keptGame` when only a paused game awaits its player.
 */
export type Occupancy = "occupied" | "keptGame" | "empty";

interface RoomEvents {
  /** What the journal keeps of it has changed. */
  changed(): void;
  /** Someone may have come or gone. */
  occupancy(now: Occupancy): void;
  closed(): void;
}

/**
 * A place where players meet. Its state is private: `view` reads it, and only its commands change it. They are grouped
 * as `members`, `hosting`, `lobby` and `play`, and this class joins them to the state and runs their steps.
 */
export class Room {
  readonly view: RoomView;
  readonly members: MemberCommands;
  readonly hosting: HostCommands;
  readonly lobby: LobbyCommands;
  readonly play: PlayCommands;
  /** Only for a tournament's room. */
  readonly pairing: Pairing | undefined;
  readonly #parts: ReturnType<typeof createParts>;
  #isClosed = false;

  constructor(
    readonly code: string,
    setup: RoomSetup,
    private readonly dependencies: RoomDependencies,
    private readonly events: RoomEvents,
  ) {
    const run: RunStep = (step) => this.#run(step, true);
    const runMatchStep: RunStep = (step) => this.#run(step, false);
    const save = () => void (this.#isClosed || events.changed());
    const parts = createParts(code, setup, dependencies, { run, runMatchStep, save });
    this.#parts = parts;
    this.view = parts.view;
    this.pairing = parts.pairing;
    this.members = new MemberCommands(parts, run);
    this.hosting = new HostCommands(parts, run);
    this.lobby = new LobbyCommands(parts, run);
    this.play = new PlayCommands(parts, runMatchStep);
  }

  say(client: Client, text: string): void {
    this.#parts.chat.say(client, text);
    // In a crowd, those who have spoken are the ones who are listed.
    this.#parts.presence.changed();
  }

  sendEverything(client: Client): void {
    this.#run(() => this.#parts.announcer.sendEverything(client), false);
  }

  /** For a client that has missed messages. */
  resync(client: Client): void {
    this.#run(() => this.#parts.announcer.resync(client), false);
  }

  roundTripChanged(): void {
    this.#parts.presence.changed();
  }

  /** Everyone is expected back, as if their connection had just dropped. */
  restore(snapshot: RoomSnapshot, played: LogBatch): void {
    const { roster, rounds, host, seatQueue, bans, handicaps, bots } = this.#parts;
    const { round } = snapshot;
    roster.restore(snapshot, round?.paused ?? false);
    host.restore(snapshot.host);
    seatQueue.restore(snapshot.seatQueue);
    bans.restore(snapshot.removed);
    handicaps.restore(snapshot.handicaps);
    const recovered = round && rounds.open(round, played);
    this.#run(() => {
      recovered?.announceRecoveredEnd();
      for (const player of roster.players) bots.start(player, null);
    }, true);
  }

  closeByOperator(): void {
    this.#closeAndTell(encodeRefusal(new Refusal("room_closed", { given: this.code })));
  }

  closeByTournament(): void {
    this.#closeAndTell(encode({ type: "left", code: this.code }));
  }

  /** A match that is on is stored as unfinished. */
  abandonAndClose(): void {
    this.#run(() => this.#parts.rounds.abandon(), false);
    this.close();
  }

  close(): void {
    const { roster, rounds, bots, presence, seatQueue, starter, series, readyTimer, host, announcer } = this.#parts;
    this.#isClosed = true;
    roster.clear();
    bots.stopUnseated();
    rounds.current?.stopTimers();
    for (const part of [presence, seatQueue, starter, series, readyTimer, host, announcer]) part.stop();
    this.#parts.pauseLimit?.stop();
    this.events.closed();
  }

  #closeAndTell(text: string): void {
    const { clients } = this.#parts.roster;
    this.abandonAndClose();
    for (const { connection } of clients) connection.reply(text);
  }

  /**
   * A refusal passes, and any other error ends this room's match and nothing else. Keys and ticks do not change the
   * roster, so the room is reconciled after those only if the match started or ended.
   */
  #run(step: () => void, mayChangeRoster: boolean): void {
    const { rounds, practice } = this.#parts;
    const wasOn = rounds.matchIsOn;
    try {
      step();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.dependencies.reportFault(error);
      rounds.current?.end({ winner: null, reason: "error" });
    } finally {
      rounds.endIfDue();
      practice.renewIfDue();
      if (mayChangeRoster || wasOn !== rounds.matchIsOn) this.#reconcile();
    }
  }

  /** Brings up to date all that follows from who is in the room. */
  #reconcile(): void {
    if (this.#isClosed) return;
    const { roster, rounds, host, bots, seating, seatQueue, starter, series, readyTimer, keptGame, announcer } =
      this.#parts;
    host.reconcile();
    for (const bot of bots.findUnwanted()) seating.unseat(bot);
    bots.stopUnseated();
    seatQueue.reconcile();
    starter.reconcile();
    series.reconcile();
    rounds.continueIfAllAreBack();
    readyTimer.reconcile();
    keptGame.reconcile();
    this.pairing?.reconcile();
    this.#parts.pauseLimit?.reconcile();
    announcer.roomMayHaveChanged();
    const isEmpty = this.pairing
      ? this.pairing.stage === "over" && !roster.isAttended
      : roster.players.length + roster.spectators.size === 0;
    this.events.occupancy(isEmpty ? "empty" : keptGame.isUnattended ? "keptGame" : "occupied");
  }
}
