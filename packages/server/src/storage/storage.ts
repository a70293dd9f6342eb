import { addBans, bans, removeBans } from "./bans.ts";
import { readJournal, writeJournal } from "./journal-tables.ts";
import { freePairSlot, takePairSlot } from "./pair-slots.ts";
import { profileFigures } from "./profile-figures.ts";
import {
  createProfile,
  deleteProfile,
  eraseMatches,
  offerLink,
  profileById,
  profileByNameOrId,
  profileBySecret,
  redeemLink,
  renameProfile,
  wasDeleted,
} from "./profiles.ts";
import {
  exportHead,
  exportMatches,
  exportProfile,
  history,
  leaderboard,
  matchSummaries,
  profileDetail,
  pruneReplays,
  records,
} from "./queries.ts";
import { replayFile, storedReplay } from "./replays.ts";
import type { Database } from "./schema.ts";
import { deviceRecords, keepDeviceRecords, keepFirst } from "./server-values.ts";
import {
  pairingGames,
  profileTournaments,
  publicTournament,
  publicTournaments,
  unfinishedTournaments,
} from "./tournament-queries.ts";
import { readTournament } from "./tournament-rows.ts";
import { eraseFromTournaments, tidyTournaments } from "./tournament-upkeep.ts";
import {
  addTournamentChat,
  exportTournamentChat,
  setTournamentPresence,
  tournamentChat,
  tournamentPresence,
  tournamentRevisions,
} from "./tournament-watchers.ts";
import {
  changeTournament,
  createTournament,
  existingRooms,
  ratingsOf,
  tournamentsNeedingRooms,
} from "./tournaments.ts";

const OPERATIONS = {
  ...{ readJournal, writeJournal },
  ...{ addBans, bans, profileByNameOrId, removeBans },
  ...{ freePairSlot, takePairSlot },
  ...{ deviceRecords, keepDeviceRecords, keepFirst },
  ...{ createProfile, deleteProfile, offerLink, profileById, profileBySecret, redeemLink, renameProfile },
  ...{ wasDeleted, eraseMatches, exportHead, exportMatches, exportProfile, exportTournamentChat },
  ...{ history, leaderboard, matchSummaries, profileDetail, profileFigures, records },
  ...{ pruneReplays, replayFile, storedReplay },
  ...{ changeTournament, createTournament, existingRooms, ratingsOf, readTournament, tournamentsNeedingRooms },
  ...{ pairingGames, profileTournaments, publicTournament, publicTournaments, unfinishedTournaments },
  ...{ eraseFromTournaments, tidyTournaments },
  ...{ addTournamentChat, setTournamentPresence, tournamentChat, tournamentPresence, tournamentRevisions },
};

type Operations = typeof OPERATIONS;
export type Operation = keyof Operations;
export type ArgumentsOf<Name extends Operation> =
  Parameters<Operations[Name]> extends [Database, ...infer Rest] ? Rest : never;
export type AnswerOf<Name extends Operation> = Awaited<ReturnType<Operations[Name]>>;

/** All that the server asks of a database. Arguments and answers are plain data, so it may be in another thread. */
export interface Storage {
  call<Name extends Operation>(name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>>;
}

/** `Storage.call` is what ties an operation's name to the types of its arguments and answer. */
export function perform<Answer>(db: Database, name: Operation, values: readonly unknown[]): Promise<Answer> {
  return Reflect.apply(OPERATIONS[name], undefined, [db, ...values]);
}

/** Storage in the caller's own thread, for tests and tools. */
export function storageOn(db: Database): Storage {
  return { call: (name, ...values) => perform(db, name, values) };
}
