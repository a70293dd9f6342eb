import { newToken } from "../support/codes.ts";
import { Announcer } from "./announcer.ts";
import { Chat } from "./chat.ts";
import { Handicaps } from "./handicaps.ts";
import { Host } from "./host.ts";
import { KeptGame } from "./kept-game.ts";
import { Pairing } from "./pairing.ts";
import { PauseLimit } from "./pause-limit.ts";
import { Practice } from "./practice.ts";
import { Presence } from "./presence.ts";
import { type AgreementDependencies, RatedAgreement } from "./rated-agreement.ts";
import { ReadyTimer } from "./ready-timer.ts";
import { RoomBans } from "./room-bans.ts";
import { type BotDependencies, RoomBots } from "./room-bots.ts";
import { RoomView } from "./room-view.ts";
import { type Player, Roster } from "./roster.ts";
import type { RoundEvents } from "./round.ts";
import { Rounds, type RoundsDependencies, type RunStep } from "./rounds.ts";
import { SeatQueue } from "./seat-queue.ts";
import { Seating } from "./seating.ts";
import { Series } from "./series.ts";
import type { RoomSetup } from "./setup.ts";
import { Starter } from "./starter.ts";
import { Teams } from "./teams.ts";

export type RoomDependencies = RoundsDependencies & BotDependencies & AgreementDependencies;

interface Steps {
  readonly run: RunStep;
  /** For a step that does not change who is in the room. */
  readonly runMatchStep: RunStep;
  save(): void;
}

/** Makes the parts that hold a room's state, and connects their events. */
export function createParts(code: string, setup: RoomSetup, dependencies: RoomDependencies, steps: Steps) {
  const { clock, limits, results } = dependencies;
  const { run, runMatchStep, save } = steps;
  const onlyReconcile = () => run(() => {});
  const roster: Roster = new Roster(setup.seats, dependencies, {
    marksGuests: results !== undefined,
    newToken: () => newToken(dependencies, code),
    onNotReclaimed: (player) => run(() => seating.unseat(player, "disconnect")),
  });
  const roundEvents: RoundEvents = {
    changed() {
      pauseLimit?.reconcile();
      announcer.roomChanged();
    },
    changedSilently: save,
    stepDue: runMatchStep,
  };
  const rounds: Rounds = new Rounds(code, setup, roster, dependencies, roundEvents);
  const pauseMinutes = setup.pairing?.pauseMinutes;
  const pauseLimit = pauseMinutes ? new PauseLimit(pauseMinutes, rounds, clock, run) : undefined;
  const host = new Host(roster, dependencies, onlyReconcile, !setup.pairing);
  const seatQueue: SeatQueue = new SeatQueue(roster, rounds, dependencies, (next, outgoing) =>
    run(() => {
      if (outgoing) seating.toAudience(outgoing);
      readyTimer.seatedFromQueue(seating.sit(next));
    }),
  );
  const readyTimer = new ReadyTimer(roster, rounds, seatQueue, dependencies, (player) =>
    run(() => seating.toAudience(player)),
  );
  const botEvents = {
    ownerGone: onlyReconcile,
    evicted: (evicted: readonly Player[]): void =>
      run(() => {
        rounds.abandon();
        for (const bot of evicted) seating.unseat(bot);
      }),
  };
  const bots: RoomBots = new RoomBots(roster, host, dependencies, botEvents, setup.pairing !== undefined);
  const pairing = setup.pairing && new Pairing(setup.pairing, { roster, rounds, bots }, dependencies, run);
  const agreement = new RatedAgreement(roster, rounds, dependencies, {
    run,
    changed: (): void => announcer.roomChanged(),
  });
  const state = {
    ...{ code, roster, rounds, host, seatQueue, readyTimer, bots, agreement, pairing, pauseLimit },
    starter: new Starter(roster, rounds, seatQueue, pairing ?? agreement, dependencies, run),
    practice: new Practice(rounds, dependencies, roundEvents),
    series: new Series(roster, rounds, dependencies, run),
    teams: new Teams(roster, rounds, dependencies),
    bans: new RoomBans(),
    handicaps: new Handicaps(rounds),
    keptGame: new KeptGame(roster, rounds, seatQueue, host, limits),
    chat: new Chat(roster, clock),
  };
  const presence = new Presence(state, clock);
  const view = new RoomView(code, { ...state, presence }, clock);
  const announcer: Announcer = new Announcer({ view, roster, rounds, presence, chat: state.chat }, clock, save);
  const seating: Seating = new Seating({ ...state, announcer });
  return { ...state, presence, view, announcer, seating };
}
