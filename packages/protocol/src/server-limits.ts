import { SHARED_LIMITS } from "./limits.ts";

const DAY_SECONDS = 24 * 60 * 60;

/** A token bucket: `burst` at once, and then `perSecond`. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** The server's limits. docs/protocol.md lists each, with the error that names it. */
export const LIMITS = {
  ...SHARED_LIMITS,
  messageBytes: 4 * 1024,
  /** Past this the socket is closed with 1009, unread. */
  frameBytes: 64 * 1024,
  messagesPerSecond: 120,
  /** After a network stall, the delayed messages arrive together. */
  messageBurst: 400,
  /** Of the messages that wait behind a request, such as one that uses the database. A burst of keys takes under half. */
  backlogCharacters: 128 * 1024,
  /** A request is any message but `input`, `keys`, `beat` and `leave`. */
  requests: { burst: 200, perSecond: 20 },
  /** A request that uses the database or starts a bot counts as this many. */
  costlyRequest: 10,
  /** A request that is broadcast to a room counts once more for every `per` spectators, up to `most` more. */
  spectatorsInARequest: { per: 25, most: 19 },
  /**
   * A request counts once more for so many characters of a `room` message that answers it, and for so many in all if
   * everyone is sent one at once, up to `most` more. A duel's is shorter.
   */
  roomCharactersInARequest: { answer: 8000, toAll: 250_000, most: 79 },
  /** Each `create`, and each `queue` for a quick match. */
  newRooms: { burst: 30, perSecond: 1 },
  /** A connection may always send this much. Only what it sends beyond that counts against its address. */
  guaranteedMessages: { burst: 400, perSecond: 40 },
  guaranteedRequests: { burst: 20, perSecond: 1 },
  helloMs: 10_000,
  pingMs: 3000,
  behindMs: 10_000,
  bufferedBytes: 256 * 1024,
  /** From one connection: this many at once, then one every `chatGapMs`. */
  chatBurst: 5,
  chatGapMs: 2000,
  /** Spectators who wait for a seat in one room. */
  seatLine: 16,
  connections: 10_000,
  /** A classroom shares one address. */
  connectionsPerAddress: 256,
  /** These are an address's allowances. They grow in proportion if it may have more connections than usual. */
  newConnectionsPerAddress: { burst: 1000, perSecond: 50 },
  messagesPerAddress: { burst: 4000, perSecond: 1000 },
  requestsPerAddress: { burst: 2000, perSecond: 200 },
  newRoomsPerAddress: { burst: 500, perSecond: 10 },
  roomsPerAddress: 512,
  httpPerAddress: { sockets: 2048, requestsPerMinute: 6000 },
  /** Bytes of stored matches, beyond what `freeBytesPerSecond` covers. */
  storedBytesPerAddress: { burst: 20_000_000, perSecond: 25_000_000 / DAY_SECONDS },
  /** For each second of a match in which the player cleared a line. Ordinary play stores less. */
  freeBytesPerSecond: 60,
  /** About what 100 players store in 10 hours. */
  freeBytesPerAddress: { burst: 200_000_000, perSecond: 200_000_000 / DAY_SECONDS },
  /** In the list, an address's further rooms come after those of other addresses. */
  listedRoomsPerAddress: 10,
  /** The fraction of the server's bots that one address may use. */
  botShare: 0.75,
  rooms: 5000,
  emptyRoomMs: 10 * 60_000,
  /** In place of `reclaimMs`, for a paused game that no other person is waiting for. */
  keptGameMs: 60 * 60_000,
  /** How long a player may keep others waiting before a match. */
  readyWithinMs: 30_000,
  /** In a room of many seats: from when most are ready until the match starts without the others. */
  autoStartMs: 15_000,
  /** Between two games of a quick match or a rated series. */
  nextGameMs: 5000,
  /** In their own rooms, in any 24 hours. Quick match does not count. */
  ratedSeriesPerPair: 5,
  /** These two count those that are not over. */
  tournaments: 2000,
  tournamentsPerAddress: 10,
  /** New ones, in any 24 hours. */
  dailyTournamentsPerAddress: 50,
  /** In the list, an address's further tournaments come after those of other addresses. */
  listedTournamentsPerAddress: 3,
  /** By one connection. One more takes the place of the oldest. */
  watchedTournaments: 4,
  /** One in which nothing has happened for this long is closed. */
  idleTournamentMs: 90 * DAY_SECONDS * 1000,
  /** How long one that was cancelled before its start is kept. */
  unplayedTournamentMs: 7 * DAY_SECONDS * 1000,
  guessesPerConnection: 10,
  guessesPerAddress: 100,
  /** The server's own bots, in all its rooms. */
  bots: 16,
  /** New profiles and linked devices from one address. One more is allowed each minute. */
  profilesPerAddress: 300,
  linkCodeMs: 5 * 60_000,
  requestsPerMinute: 1200,
  waitingStamps: 256,
  /** A match's log, in keys and lists. Two hours of fast play fit, and a replay's reader takes 500,000. */
  logSize: 400_000,
  /** With many seats, a log may have this many times as many keys, but no more lists. */
  manySeatsLogTimes: 4,
  /** While this many results wait for a working disk, no match starts. */
  waitingResults: 2000,
  /** Only while writes fail: past this many, results are dropped. */
  unstoredResults: 5000,
  /** A 2 s stall and the catching up after it spend about 200. */
  lagCreditFrames: 240,
};

export type Limits = Readonly<typeof LIMITS>;
