import { cleanChat, Refusal } from "@wellduel/protocol";
import {
  chargeForAnswer,
  chargeForBroadcast,
  chargeForCompleteBroadcast,
  type Handlers,
  requireRoom,
  requireRoomUnlessDisplay,
  type Sender,
} from "./handler.ts";

const hostingOf = (sender: Sender) => chargeForBroadcast(sender, requireRoomUnlessDisplay(sender)).hosting;

/** Messages about the room that the sender is in, and its match. Each is one of the room's commands. */
export const ROOM_HANDLERS = {
  keys: (sender, message) => requireRoom(sender).play.keys(sender.client, message),
  beat: (sender, { epoch, frame }) => requireRoom(sender).play.keys(sender.client, { epoch, frame, inputs: [] }),
  input: (sender, message) => requireRoom(sender).play.input(sender.client, message),
  pause: (sender, { paused }) => chargeForCompleteBroadcast(sender).play.requestPause(sender.client, paused),
  restart: (sender) => chargeForCompleteBroadcast(sender).play.restart(sender.client),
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
    charge(sender).lobby.configure(sender.client, change);
  },
  start: (sender) => chargeForBroadcast(sender).lobby.start(sender.client),
  team: (sender, { team, seat }) => chargeForBroadcast(sender).lobby.setTeam(sender.client, team, seat),
  shuffle: (sender) => chargeForBroadcast(sender).lobby.shuffleTeams(sender.client),
  addBot: (sender, { level, ...where }) => chargeForBroadcast(sender).lobby.addBot(sender.client, level, where),
  removeBot(sender, { seat, all }) {
    if (seat === undefined && !all) throw new Refusal("bad_field", { field: "seat", expected: 'given, or else "all"' });
    chargeForBroadcast(sender).lobby.removeBots(sender.client, { seat, all });
  },

  remove: (sender, whom) => hostingOf(sender).remove(sender.client, whom),
  readmit: (sender, { person }) => hostingOf(sender).readmit(sender.client, person),
  move: (sender, { to, ...whom }) => hostingOf(sender).move(sender.client, whom, to),
  host: (sender, whom) => hostingOf(sender).handOn(sender.client, whom),

  line: (sender, { waiting }) => requireRoomUnlessDisplay(sender).members.waitForSeat(sender.client, waiting),
  chat(sender, { text }) {
    const room = requireRoomUnlessDisplay(sender);
    // Before the text is checked, which is the costly part.
    sender.limits.takeChatLine();
    room.say(sender.client, cleanChat(text));
  },
} satisfies Partial<Handlers>;
