import { encodeRefusal, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { LogBatch, RoomSnapshot } from "../journal/snapshot.ts";
import { newToken } from "../support/codes.ts";
import { Announcer } from "./announcer.ts";
import { Chat } from "./chat.ts";
import { LobbyCommands } from "./lobby-commands.ts";
import { MemberCommands } from "./member-commands.ts";
import { PlayCommands } from "./play-commands.ts";
import { Presence } from "./presence.ts";
import { type BotDependencies, RoomBots } from "./room-bots.ts";
import { RoomView } from "./room-view.ts";
import { Roster } from "./roster.ts";
import { Rounds, type RoundsDependencies, type RunStep } from "./rounds.ts";
import { SeatQueue } from "./seat-queue.ts";
import type { RoomSetup } from "./setup.ts";

export type RoomDependencies = RoundsDependencies & BotDependencies;

interface RoomEvents {
  /** What the journal keeps of it has changed. */
  changed(): void;
  /** Someone may have come or gone. It is empty when nobody is in it and no seat is kept. */
  occupancy(isEmpty: boolean): void;
  closed(): void;
}

/**
 * A place where players meet. Its state is private: `view` reads it, and only its commands change it. They are grouped
 * as `members`, `lobby` and `play`, and this class joins them to the state and runs their steps.
 */
export class Room {
  readonly view: RoomView;
  readonly members: MemberCommands;
  readonly lobby: LobbyCommands;
  readonly play: PlayCommands;
  readonly #roster: Roster;
  readonly #rounds: Rounds;
  readonly #seatQueue: SeatQueue;
  readonly #presence: Presence;
  readonly #chat: Chat;
  readonly #bots: RoomBots;
  readonly #announcer: Announcer;
  #isClosed = false;

  constructor(
    readonly code: string,
    setup: RoomSetup,
    private readonly dependencies: RoomDependencies,
    private readonly events: RoomEvents,
  ) {
    const { clock, results } = dependencies;
    const run: RunStep = (step) => this.#run(step, true);
    const runMatchStep: RunStep = (step) => this.#run(step, false);
    const roster = new Roster(setup.seats, dependencies, {
      marksGuests: results !== undefined,
      newToken: () => newToken(dependencies, code),
      onNotReclaimed: (player) => run(() => members.unseat(player, "disconnect")),
    });
    const rounds = new Rounds(code, setup, roster, dependencies, {
      changed: () => announcer.roomChanged(),
      changedSilently: () => announcer.save(),
      stepDue: runMatchStep,
    });
    const seatQueue = new SeatQueue(roster, rounds, dependencies, (next, outgoing) =>
      run(() => members.seatNext(next, outgoing)),
    );
    const bots = new RoomBots(roster, dependencies, {
      ownerGone: () => this.#updateBotsAndSeatQueue(),
      evicted: (evicted) =>
        run(() => {
          rounds.abandon();
          for (const bot of evicted) members.unseat(bot);
        }),
    });
    const presence = new Presence(roster, rounds, seatQueue, clock);
    const chat = new Chat(roster, clock);
    const view = new RoomView(code, roster, rounds, presence, clock);
    const announcer = new Announcer({ view, roster, rounds, presence, chat }, () => this.#isClosed || events.changed());
    const members = new MemberCommands({ code, roster, rounds, seatQueue, bots, announcer }, run);
    this.lobby = new LobbyCommands({ code, roster, rounds, seatQueue, bots, members, announcer }, run);
    this.play = new PlayCommands(roster, rounds, runMatchStep);
    [this.view, this.members, this.#roster, this.#rounds] = [view, members, roster, rounds];
    [this.#seatQueue, this.#presence, this.#chat] = [seatQueue, presence, chat];
    [this.#bots, this.#announcer] = [bots, announcer];
  }

  say(client: Client, text: string): void {
    this.#chat.say(client, text);
  }

  sendEverything(client: Client): void {
    this.#run(() => this.#announcer.sendEverything(client), false);
  }

  /** For a client that has missed messages. */
  resync(client: Client): void {
    this.#run(() => this.#announcer.resync(client), false);
  }

  roundTripChanged(): void {
    this.#presence.changed();
  }

  /** Every seat is kept as if its connection had just dropped. */
  restore({ players, wins, round }: RoomSnapshot, played: LogBatch): void {
    this.#roster.restore(players, wins, round?.paused ?? false);
    const recovered = round && this.#rounds.open(round, played);
    this.#run(() => {
      recovered?.announceRecoveredEnd();
      for (const player of this.#roster.players) this.#bots.start(player, null);
    }, true);
  }

  closeByOperator(): void {
    this.#run(() => this.#rounds.abandon(), false);
    const { clients } = this.#roster;
    this.close();
    const text = encodeRefusal(new Refusal("room_closed", { given: this.code }));
    for (const { connection } of clients) connection.reply(text);
  }

  close(): void {
    this.#isClosed = true;
    this.#roster.clear();
    this.#bots.stopUnseated();
    this.#rounds.current?.stopTimers();
    this.#presence.stop();
    this.#seatQueue.stop();
    this.events.closed();
  }

  /**
   * A refusal passes, and any other error ends this room's match and nothing else. Keys and ticks do not change the
   * roster, so the bots and the seat queue are reviewed after those only if the match started or ended.
   */
  #run(step: () => void, mayChangeRoster: boolean): void {
    const rounds = this.#rounds;
    const wasOn = rounds.matchIsOn;
    try {
      step();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.dependencies.reportFault(error);
      rounds.current?.end({ winner: null, reason: "error" });
    } finally {
      rounds.endIfDue();
      if (mayChangeRoster || wasOn !== rounds.matchIsOn) this.#updateBotsAndSeatQueue();
    }
  }

  #updateBotsAndSeatQueue(): void {
    if (this.#isClosed) return;
    for (const bot of this.#bots.findUnwanted()) this.members.unseat(bot);
    this.#bots.stopUnseated();
    // The players may both have said ready while the one who has now gone still waited.
    if (this.#seatQueue.review()) this.#rounds.startIfAllReady();
    this.events.occupancy(this.#roster.players.length + this.#roster.spectators.size === 0);
  }
}
