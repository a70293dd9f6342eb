/** The fewest frames between two states of a match that is being watched. */
export const WATCHED_GAP_FRAMES = 6;

/** The most states that a crowd of spectators is sent at a time. */
export const MOST_STATES_AT_ONCE = 4;
