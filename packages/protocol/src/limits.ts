export const PROTOCOL_VERSION = 1;
export const DEFAULT_PORT = 7420;
/** In one `claim`. */
export const MOST_SECRETS = 10;
export const MOST_KEYS_IN_A_BATCH = 32;
export const BOT_LEVELS = { min: 1, max: 5 };

/** What a server bounds. docs/protocol.md lists each, with the error that names it. */
export const LIMITS = {
  messageBytes: 4 * 1024,
  /** Past this the socket is closed with 1009, unread. */
  frameBytes: 64 * 1024,
  messagesPerSecond: 120,
  /** A stall arrives in one lump. */
  messageBurst: 400,
  helloMs: 10_000,
  pingMs: 3000,
  silenceMs: 10_000,
  behindMs: 10_000,
  bufferedBytes: 256 * 1024,
  nameCharacters: 24,
  titleCharacters: 40,
  chatCharacters: 280,
  /** From one connection: this many at once, then one every `chatGapMs`. */
  chatBurst: 5,
  chatGapMs: 2000,
  /** Spectators who wait for a seat in one room. */
  seatLine: 16,
  connections: 10_000,
  /** A classroom shares one address. */
  connectionsPerAddress: 256,
  rooms: 5000,
  emptyRoomMs: 10 * 60_000,
  reclaimMs: 20_000,
  guessesPerConnection: 10,
  guessesPerAddress: 100,
  /** The server's own bots, in all its rooms. */
  bots: 16,
  /** New profiles from one address. One more is allowed each minute. */
  profilesPerAddress: 300,
  linkCodeMs: 5 * 60_000,
  requestsPerMinute: 1200,
  replayBytes: 16 * 1024 * 1024,
  waitingStamps: 256,
  /** A 2 s stall and the catching up after it spend about 200. */
  lagCreditFrames: 240,
};

export type Limits = Readonly<typeof LIMITS>;

/** Carries a private server's password to its API, percent-encoded. */
export const PASSWORD_HEADER = "wellduel-password";
