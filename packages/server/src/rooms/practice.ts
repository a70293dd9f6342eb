import { FRAMES_PER_SECOND, MATCH_LIMIT_FRAMES, type Position, type PracticeRequest } from "@wellduel/engine";
import { type PracticeAction, Refusal } from "@wellduel/protocol";
import type { Player } from "./roster.ts";
import type { Round, RoundDependencies, RoundEvents } from "./round.ts";
import { changedSetup, type RoomSetup, withPosition } from "./setup.ts";

/** A practice game is renewed or ended here, a little before its board would reach the time limit. */
const LAST_PRACTICE_FRAME = MATCH_LIMIT_FRAMES - 10 * FRAMES_PER_SECOND;
/** It is renewed if its player has done anything for this long before. */
const IN_USE_FRAMES = 10 * 60 * FRAMES_PER_SECOND;

/** The room's set-up after the action, or a refusal. */
function setupAfter(setup: RoomSetup, action: PracticeAction): RoomSetup {
  const { practice } = setup.settings;
  if (!practice) throw new Refusal("not_practice");
  if (action.kind === "position") return withPosition(setup, action.position);
  if (action.kind !== "options") return setup;
  const { kind, level = setup.settings.level, ...options } = action;
  const changed = changedSetup(setup, { settings: { level, practice: { ...practice, ...options } } });
  return { ...changed, position: setup.position };
}

/** What the match is asked. A position may bring a level and a frame, so new options go before it. */
function requestsFor(before: RoomSetup, { settings }: RoomSetup, action: PracticeAction): PracticeRequest[] {
  const { practice: options, level } = settings;
  const isSame = JSON.stringify(settings) === JSON.stringify(before.settings);
  const requests: PracticeRequest[] = options && !isSame ? [{ kind: "options", options, level }] : [];
  return action.kind === "options" ? requests : [...requests, action];
}

/** Practice has no countdown, unless its piece was taken over in mid-air and would fall before the player had seen it. */
export function startsAtOnce({ settings: { practice }, position }: RoomSetup): boolean {
  return practice !== undefined && !(practice.gravity && position?.pose);
}

/** What practice uses of `Rounds`. */
interface PracticeRounds {
  readonly setup: RoomSetup;
  readonly current: Round | null;
  replaceSetup(setup: RoomSetup): void;
  goOnFrom(position: Position | undefined): void;
  setPaused(paused: boolean, address: undefined): void;
}

/** A room's practice game: what its player asks of it, and its renewal, by which it never runs out. */
export class Practice {
  constructor(
    private readonly rounds: PracticeRounds,
    private readonly dependencies: Pick<RoundDependencies, "results" | "limits">,
    private readonly events: Pick<RoundEvents, "changed" | "changedSilently">,
  ) {}

  apply(player: Player, action: PracticeAction): void {
    const { current: round, setup: before } = this.rounds;
    if (!round || round.saved.end) throw new Refusal("not_practice");
    const after = setupAfter(before, action);
    const { hosted } = round;
    // While the clock stands, each one adds to the journal as a pause does.
    if (!hosted.isRunning && player.address) this.dependencies.results?.chargeForPause(player.address);
    const requests = requestsFor(before, after, action);
    this.rounds.replaceSetup(after);
    // A client takes its rules from the room, so that goes before the new epoch.
    if (requests[0]?.kind === "options") this.events.changed();
    else if (after !== before || !hosted.isRunning) this.events.changedSilently();
    hosted.practise(player, requests);
  }

  /** At the limit of its time or its log, it goes on as a new match from the board as it stands. */
  renewIfDue(): void {
    const { rounds } = this;
    const round = rounds.current;
    if (!rounds.setup.settings.practice || !round || round.saved.end) return;
    const { hosted, logMeter } = round;
    if (hosted.frame < LAST_PRACTICE_FRAME && logMeter.size < this.dependencies.limits.logSize) return;
    if (hosted.idleFrames > IN_USE_FRAMES) {
      round.end({ winner: null, reason: "time" });
      return;
    }
    rounds.goOnFrom(hosted.positionToGoOnFrom());
    if (round.saved.paused) rounds.setPaused(true, undefined);
  }
}
