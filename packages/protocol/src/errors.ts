import { AnyRefusal, type ErrorDetail, SHARED_ERRORS, type Wording } from "./shared-errors.ts";

export const ERROR_MESSAGES = {
  ...SHARED_ERRORS,
  too_large: ({ max }) => `That message is over the limit of ${max} bytes.`,
  too_fast: ({ max }) => `Messages are being dropped: the limit is ${max} a second. Send fewer.`,
  requests_too_fast: ({ max }) => `Too many requests: the limit is ${max} a second. Wait a moment.`,
  address_too_fast: ({ max }) =>
    `Too many messages from your address: the limit is ${max} a second for all its connections. Wait a moment.`,
  connections_too_fast: ({ max }) => `Your address is opening over ${max} connections a second. Wait a moment.`,
  rooms_too_fast: ({ max }) =>
    `Rooms are being opened too fast: the limit is ${max} at once, then a few seconds' wait. Try again shortly.`,
  log_full: ({ max }) => `The match reached its limit of ${max} steps. You sent the most of them, so you forfeit it.`,
  too_far_ahead: ({ max }) => `Over ${max} keys were stamped ahead of the server's clock. A new epoch starts now.`,
  too_slow: ({ max }) => `This connection has been too slow to read its messages for ${max} s, so it is being closed.`,
  silent: ({ max }) => `Nothing came from this connection for ${max} s, so it is being closed.`,
  hello_first: () => 'Send "hello" before anything else.',
  hello_twice: () => 'This connection has already said "hello". Use "rename" to change its name.',
  hello_timeout: ({ max }) => `No "hello" came within ${max} s, so this connection is being closed.`,
  chat_too_fast: () => "That line was not sent: the chat is going too fast. Wait a moment.",
  not_in_room: () => "That needs a room. Join or watch one first.",
  removed: ({ given }) => `The host removed you from room "${given}".`,
  line_full: ({ max }) => `${max} people are already waiting for a seat. Try again after the next match.`,
  seat_promised: () => "Someone is waiting for this seat, and the winner stays on. You can queue for it again.",
  no_room: ({ given }) => `No room "${given}" on this server. Check the code, or ask for a new invite.`,
  room_full: ({ given }) => `Room "${given}" has no free seat. You can still watch it.`,
  bad_token: () => "That token is wrong, or its seat was given up. Join the room again.",
  too_many_guesses: ({ max }) => `${max} codes or tokens were wrong. Wait a few seconds, then try again.`,
  not_seated: () => "Only a player can do that. Take a seat first.",
  not_your_seat: ({ given }) => `This connection does not hold seat ${given}.`,
  not_host: () => "Only the room's host can do that.",
  match_on: () => "That cannot be done during a match. Wait for the result.",
  series_on: () => "That cannot be done during a series. Wait for its last game to end.",
  rated_players: () => "A rated series needs two players with different profiles, and no guest or bot.",
  rated_not_agreed: () => 'This series is rated. To agree to that, send "ready" with "rated": true.',
  rated_limit: ({ min, max }) =>
    `The same two players can start ${max} rated series in 24 hours. Try again in ${min} h, or switch Rated off.`,
  needs_update: () => "That room's seats or rules need a newer Wellduel. Reload the page, or update the program.",
  others_need_update: ({ given }) =>
    `That needs a newer Wellduel than these people have: ${given}. Ask them to update.`,
  seats_in_use: ({ min }) => `${min} seats are taken. Move someone to the audience first.`,
  one_side: () => "A match needs ready players on at least two sides.",
  no_such_team: ({ given }) => `This room has no team ${given}. Teams are counted from 0.`,
  bad_target: () => "You can aim only at a rival who is still in play, and only while you are.",
  bad_follow: () => "You can follow only boards of this match, and only while you are not playing.",
  not_solo: () => "Only a solo game can be restarted.",
  replaced: () => "This seat was reclaimed from another window or device. Continue playing there.",
  too_many_rooms: ({ max }) => `This server has reached its limit of ${max} rooms. Join one, or try again later.`,
  too_many_connections: ({ max }) => `This server has reached its limit of ${max} connections. Try again later.`,
  too_many_from_address: ({ max }) =>
    `Your address has reached its limit of ${max} open connections or requests. Close one first.`,
  too_many_bots: ({ max }) => `This server has reached its limit of ${max} bots. Try again when a game has ended.`,
  address_room_limit: ({ max }) => `Your address has reached its limit of ${max} rooms. Join one, or try again later.`,
  address_bot_limit: ({ max }) => `Your address has reached its limit of ${max} bots. Try again when a game has ended.`,
  address_storage_limit: ({ max }) =>
    `Your address has used its ${max} MB for storing short matches. Wait a few seconds, then try again.`,
  results_waiting: ({ max }) => `No match can start while ${max} results wait to be stored. Try again shortly.`,
  no_tournament: ({ given }) => `No tournament "${given}" on this server. Check the code, or ask for a new link.`,
  needs_tournaments: () => 'That needs "tournaments" among the "features" of "hello".',
  needs_profile: () => "That needs a profile. Choose a name first.",
  not_watching: () => "Only those who watch a tournament can chat in it. Open it again.",
  not_organiser: () => "Only the tournament's organiser can do that.",
  already_entered: () => "You are already entered in this tournament.",
  not_entered: () => "That player is not entered in this tournament.",
  kept_out: () => "The organiser removed you from this tournament. You can still watch it.",
  tournament_full: ({ max }) => `A tournament of this format can have up to ${max} entrants.`,
  too_few_entrants: () => "A tournament needs at least 2 entrants. Share its link, or add a bot.",
  tournament_phase: ({ given }) => `That cannot be done while the tournament is ${given}.`,
  bad_pairing: () => "That cannot be done to this pairing as it now stands. Look at it again.",
  would_undo: ({ max }) => `That would undo ${max} later pairings that have been played or begun. Confirm it to go on.`,
  too_many_bot_entrants: ({ max }) => `A tournament can have ${max} bots.`,
  too_many_acts: ({ max }) =>
    `The organiser has made the ${max} changes that a tournament can list. It can still be played out.`,
  address_tournament_limit: ({ max }) =>
    `Your address has reached its limit of ${max} tournaments. Finish or cancel one, or try later.`,
  too_many_tournaments: ({ max }) => `This server has reached its limit of ${max} tournaments. Try again later.`,
  tournament_room: () => "This room belongs to a tournament, which decides its players and settings.",
  pauses_spent: ({ max }) =>
    `A tournament's series can be paused for ${max} min in all, and that time is used up. Play on.`,
  not_a_bot: ({ given }) => `Seat ${given} does not hold one of the server's bots.`,
  name_taken: ({ given }) =>
    `The name "${given}" belongs to another profile. Choose another, or link this device to it.`,
  bad_link: () => "That link code is wrong, used or expired. Make a new one on the device that has the profile.",
  no_profile: () => "This needs a profile, and the server knows none with that secret.",
  too_many_profiles: ({ max }) =>
    `Your address has made ${max} profiles or links. Try again in a minute, or play as a guest.`,
  too_many_requests: ({ max }) => `The limit is ${max} requests a minute. Wait a little.`,
  not_found: () => "There is no such match, replay or profile. It may have been deleted.",
  storage_down: () => "The server cannot reach its storage. You can still play. Try this again later.",
  not_practice: () => "That works only in a practice game that is on. Start one first.",
  position_kind: ({ given }) => `These rules have no ${given} piece. Take it out of the queue and the hold.`,
  position_lost: () => "That position is lost already: the stack is too high for the first piece. Use a lower one.",
  kicked: () => "The server's operator closed this connection.",
  banned: () => "You are banned from this server. Ask its operator.",
  room_closed: ({ given }) => `The server's operator closed room "${given}".`,
  overloaded: () => "The server is too busy to open a new room. Join one that is open, or try again in a minute.",
  moving: () => "This room cannot be reached just now, or is moving to another server. Connect again, and resume.",
  node_full: () => "The part of this server that has that room can take no more connections. Try again later.",
  node_silent: () =>
    "Part of this server did not answer, so that could not be done everywhere. Try again in a few seconds.",
  no_such_subject: ({ given }) => `No room, tournament, player or ban is known as "${given}". Check the admin lists.`,
  admin_off: () => "Administration is off. Start the server with --admin-token to switch it on.",
  bad_admin_token: () => "That is not this server's admin token.",
  shutting_down: () => "The server is shutting down.",
  internal: () => "The server failed while handling that. Its log has the details.",
} as const satisfies Record<string, Wording>;

export type ErrorCode = keyof typeof ERROR_MESSAGES;

/** An older client would wait for ever on a code that it does not know, so these are sent under one that it does. */
export const BROADER_CODES: Readonly<Partial<Record<ErrorCode, ErrorCode>>> = {
  rooms_too_fast: "too_many_rooms",
  address_room_limit: "too_many_rooms",
  address_bot_limit: "too_many_bots",
  address_storage_limit: "overloaded",
  results_waiting: "overloaded",
  node_full: "overloaded",
  others_need_update: "needs_update",
  series_on: "match_on",
  needs_tournaments: "needs_update",
  needs_profile: "no_profile",
};

export function isErrorCode(code: string): code is ErrorCode {
  return Object.hasOwn(ERROR_MESSAGES, code);
}

/** A request that is refused, for a mistake or a limit, never for a bug. It becomes an `error` message. */
export class Refusal extends AnyRefusal<ErrorCode> {
  constructor(code: ErrorCode, detail: ErrorDetail = {}) {
    super(code, detail, ERROR_MESSAGES[code](detail));
  }
}
