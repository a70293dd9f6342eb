export const PROTOCOL_VERSION = 1;
export const DEFAULT_PORT = 7420;
/** The most secrets in one `claim`. */
export const MOST_SECRETS = 10;
export const MOST_KEYS_IN_A_BATCH = 32;
export const MOST_TEAMS = 4;
/** The boards that a spectator sees in full. */
export const MOST_FOLLOWED = 2;
/** With more players than this, each is sent only their own figures of a result. */
export const MOST_PLAYERS_WITH_FIGURES = 8;
/** A series that the server runs ends on its score at this many drawn games. */
export const MOST_DRAWS = 3;
export const BOT_LEVELS = { min: 1, max: 5 };

/** The longest gap between two `keys` messages. The server's board may trail by this much anyway. */
export const HEARTBEAT_FRAMES = 6;

/** On a busy server, the fewest frames between two states of a match that is being watched. */
export const WATCHED_GAP_FRAMES = 6;

/** The most states in one write to a spectator of a large crowd. */
export const MOST_STATES_AT_ONCE = 4;

/** Those of `LIMITS` that a client needs. It reads them here, which keeps the whole table off the browser's first page. */
export const SHARED_LIMITS = {
  nameCharacters: 24,
  titleCharacters: 40,
  chatCharacters: 280,
  silenceMs: 10_000,
  reclaimMs: 20_000,
  /** The longest log of many seats takes up to about 24 MiB. */
  replayBytes: 32 * 1024 * 1024,
};

/** Carries a private server's password to its API, percent-encoded. */
export const PASSWORD_HEADER = "wellduel-password";
