import type { Clock } from "@wellduel/protocol";
import type { TournamentState } from "../brackets/state.ts";
import type { LocalDirectory } from "../rooms/directory.ts";
import { sleep } from "../support/timeout.ts";
import type { Peers } from "./peers.ts";
import { profileOf, type Watcher, watchOf } from "./watcher.ts";

const CALL_AGAIN_MS = 400;
/** How often another node is asked whether a seat that was taken has become vacant. */
const LOOK_AGAIN_MS = 2000;

export interface CallDependencies {
  readonly clock: Clock;
  readonly localRooms: Pick<LocalDirectory, "get">;
  /** Null on a server that is one process. */
  readonly peers: Peers | null;
  reportFault(error: unknown): void;
}

const isSeated = ({ client, room }: Watcher) => room !== null && room.view.seatsOf(client).length > 0;

/** Watching a room, or looking at the result of a pairing, is not being busy. */
const isFree = (watcher: Watcher) => !isSeated(watcher) || watcher.room?.pairing?.stage === "over";

/** The code of each entrant's room, by profile. */
function roomsByPlayer({ pairings, entrants }: TournamentState): Map<string | null | undefined, string> {
  const idOf = (player: number | null) => (player === null ? undefined : entrants[player]?.id);
  return new Map(pairings.flatMap(({ room, players }) => (room ? players.map((each) => [idOf(each), room.code]) : [])));
}

/**
 * Brings players to their pairings' rooms. A connection is called to a room once, so it may leave again, and one that is
 * busy is called when it is free. Of a player's connections, the one that played last goes, or else the newest. The others
 * wait for the seat, since the one that has it may be dead without the server knowing yet.
 */
export function callPlayers(
  dependencies: CallDependencies,
  state: TournamentState,
  watchers: Iterable<Watcher>,
  { takesOver = false } = {},
): void {
  const { localRooms, peers, clock, reportFault } = dependencies;
  const rooms = roomsByPlayer(state);
  const called = [...watchers].filter((watcher) => rooms.has(profileOf(watcher)));
  for (const watcher of called.reverse().sort((a, b) => Number(isSeated(b)) - Number(isSeated(a)))) {
    const [code, watch] = [rooms.get(profileOf(watcher)), watchOf(watcher, state.code)];
    if (!code || !watch || watch.calledTo === code) continue;
    if (watcher.room?.code === code && isSeated(watcher)) watch.calledTo = code;
    if (!isFree(watcher)) continue;
    const room = localRooms.get(code);
    if (room) {
      if (!takesOver && !room.view.hasVacantSeatFor(watcher.client)) continue;
      watch.calledTo = code;
      watcher.calledTo(room);
    } else if (peers) {
      watch.calledTo = code;
      // A connection that has moved has taken a copy of its watch along, which this leaves alone.
      const callAgain = async (isAnswered: boolean) => {
        await sleep(clock, isAnswered ? LOOK_AGAIN_MS : CALL_AGAIN_MS);
        if (watch.calledTo === code) watch.calledTo = undefined;
      };
      const isStillDue = () => watch.calledTo === code && isFree(watcher);
      peers.moveToSeat(watcher.client, { room: code, takesOver }, isStillDue).then(callAgain).catch(reportFault);
    }
  }
}
