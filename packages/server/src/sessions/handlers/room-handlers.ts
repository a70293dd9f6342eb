import { cleanChat, Refusal } from "@wellduel/protocol";
import type { Room } from "../../rooms/room.ts";
import {
  chargeForAnswer,
  chargeForBroadcast,
  chargeForCompleteBroadcast,
  type Handlers,
  requireRoom,
  requireRoomUnlessDisplay,
  type Sender,
} from "./handler.ts";

/** For a command that changes a room's settings, or who has its seats. */
function changeable(room: Room): Room {
  if (room.pairing) throw new Refusal("tournament_room");
  return room;
}

const lobbyOf = (sender: Sender) => changeable(chargeForBroadcast(sender)).lobby;
const hostingOf = (sender: Sender) => changeable(chargeForBroadcast(sender, requireRoomUnlessDisplay(sender))).hosting;

/** Messages about the room that the sender is in, and its match. Each is one of the room's commands. */
export const ROOM_HANDLERS = {
  keys: (sender, message) => requireRoom(sender).play.keys(sender.client, message),
  beat: (sender, { epoch, frame }) => requireRoom(sender).play.keys(sender.client, { epoch, frame, inputs: [] }),
  input: (sender, message) => requireRoom(sender).play.input(sender.client, message),
  pause: (sender, { paused }) => chargeForCompleteBroadcast(sender).play.requestPause(sender.client, paused),
  restart: (sender) => chargeForCompleteBroadcast(sender).play.restart(sender.client),
  practice(sender, { action }) {
    sender.limits.takePractice(action);
    chargeForBroadcast(sender).play.practise(sender.client, action);
  },
  controls(sender, { echo = sender.client.echo, handling = sender.client.handling }) {
    const { client, membership } = sender;
    if (membership.room?.view.matchIsOn) chargeForAnswer(sender, membership.room);
    Object.assign(client, { echo, handling });
    membership.room?.play.controlsChanged(client);
  },
  target(sender, { seat, strategy }) {
    const at = seat ?? strategy;
    if (at === undefined) throw new Refusal("bad_field", { field: "seat", expected: 'given, or else "strategy"' });
    requireRoom(sender).play.aim(sender.client, at);
  },
  follow: (sender, { seats }) => requireRoom(sender).play.follow(sender.client, seats),
  sync(sender) {
    const { room } = sender.membership;
    if (room) chargeForAnswer(sender, room).resync(sender.client);
  },

  ready(sender, { ready = true, rated = false }) {
    if (ready && rated) sender.limits.takeDatabaseUse();
    chargeForBroadcast(sender).lobby.setReady(sender.client, ready, { agreesToRating: rated });
  },
  configure(sender, change) {
    const charge = change.seats === undefined ? chargeForBroadcast : chargeForCompleteBroadcast;
    changeable(charge(sender)).lobby.configure(sender.client, change);
  },
  start: (sender) => lobbyOf(sender).start(sender.client),
  team: (sender, { team, seat }) => lobbyOf(sender).setTeam(sender.client, team, seat),
  shuffle: (sender) => lobbyOf(sender).shuffleTeams(sender.client),
  addBot: (sender, { level, ...where }) => lobbyOf(sender).addBot(sender.client, level, where),
  removeBot(sender, { seat, all }) {
    if (seat === undefined && !all) throw new Refusal("bad_field", { field: "seat", expected: 'given, or else "all"' });
    lobbyOf(sender).removeBots(sender.client, { seat, all });
  },

  remove: (sender, whom) => hostingOf(sender).remove(sender.client, whom),
  readmit: (sender, { person }) => hostingOf(sender).readmit(sender.client, person),
  move: (sender, { to, ...whom }) => hostingOf(sender).move(sender.client, whom, to),
  host: (sender, whom) => hostingOf(sender).handOn(sender.client, whom),

  line: (sender, { waiting }) =>
    changeable(requireRoomUnlessDisplay(sender)).members.waitForSeat(sender.client, waiting),
  chat(sender, { text }) {
    const room = requireRoomUnlessDisplay(sender);
    // Before the text is checked, which is the costly part.
    sender.limits.takeChatLine();
    room.say(sender.client, cleanChat(text));
  },
} satisfies Partial<Handlers>;
