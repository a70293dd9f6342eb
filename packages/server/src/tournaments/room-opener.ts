import { itemAt } from "@wellduel/engine";
import { Refusal } from "@wellduel/protocol";
import { bothPlayers } from "../brackets/pairings.ts";
import type { TournamentState } from "../brackets/state.ts";
import type { BotPool } from "../rooms/bot-pool.ts";
import type { RoomDirectory } from "../rooms/directory.ts";
import type { Room } from "../rooms/room.ts";
import { newSetup, type RoomSetup } from "../rooms/setup.ts";
import { profileOf, type Watcher } from "./watcher.ts";

/** Rooms and bots for which nobody is connected share the allowance of one address, over all tournaments. */
const UNATTENDED_ADDRESS = "tournaments";

export interface OpenerDependencies {
  readonly directory: Pick<RoomDirectory, "create">;
  readonly botPool: Pick<BotPool, "ensureCapacity">;
}

/** Rating is the tournament's affair, and no setting of the room, so that a client from before rated rooms can watch. */
function setupOf({ code, settings, pairings }: TournamentState, pairing: number): RoomSetup {
  const { attempt, wins, firstTo } = itemAt(pairings, pairing);
  const { title, rules, custom, rated, absentMinutes } = settings;
  const setup = newSetup(2, { rules, settings: { title, custom, firstTo, public: settings.public } });
  return { ...setup, pairing: { code, pairing, attempt, wins, rated, pauseMinutes: absentMinutes } };
}

/** Gives null if there is no place for the room or its bots just now. It counts against a player's address, or else the organiser's. */
export async function openRoom(
  { directory, botPool }: OpenerDependencies,
  state: TournamentState,
  pairing: number,
  watchers: readonly Watcher[],
): Promise<Room | null> {
  const players = (bothPlayers(itemAt(state.pairings, pairing)) ?? []).map((each) => itemAt(state.entrants, each));
  const [payer] = [...players, state.organiser].flatMap(
    ({ id }) => watchers.find((each) => profileOf(each) === id) ?? [],
  );
  const address = payer?.client.connection.address ?? UNATTENDED_ADDRESS;
  const ensureBots = () => botPool.ensureCapacity(players.filter(({ botLevel }) => botLevel).length, address);
  let room: Room | undefined;
  try {
    ensureBots();
    room = await directory.create(setupOf(state, pairing), address);
    // Another room may have taken them meanwhile.
    ensureBots();
    room.pairing?.reserve(players, address);
    return room;
  } catch (error) {
    room?.close();
    if (error instanceof Refusal) return null;
    throw error;
  }
}
