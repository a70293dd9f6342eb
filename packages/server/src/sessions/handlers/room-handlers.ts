import { cleanChat } from "@wellduel/protocol";
import { announced, type Handlers, personsRoom, playersRoom } from "./handler.ts";

/** Messages about the room that the sender is in, and its match. Each is one of the room's commands. */
export const ROOM_HANDLERS = {
  keys: (sender, message) => playersRoom(sender).play.keys(sender.client, message),
  beat: (sender, { epoch, frame }) => playersRoom(sender).play.keys(sender.client, { epoch, frame, inputs: [] }),
  input: (sender, message) => playersRoom(sender).play.input(sender.client, message),
  pause: (sender, { paused }) => announced(sender).play.requestPause(sender.client, paused),
  restart: (sender) => announced(sender).play.restart(sender.client),
  controls({ client, membership }, { echo = client.echo, handling = client.handling }) {
    Object.assign(client, { echo, handling });
    membership.room?.play.controlsChanged(client);
  },
  sync: ({ client, membership }) => membership.room?.resync(client),

  ready: (sender, { ready = true }) => announced(sender).lobby.setReady(sender.client, ready),
  configure: (sender, change) => announced(sender).lobby.configure(sender.client, change),
  addBot: (sender, { level, seat }) => announced(sender).lobby.addBot(sender.client, level, seat),
  removeBot: (sender, { seat }) => announced(sender).lobby.removeBot(sender.client, seat),

  remove: (sender, message) => announced(sender, personsRoom(sender)).members.remove(sender.client, message),
  line: (sender, { waiting }) => personsRoom(sender).members.waitForSeat(sender.client, waiting),
  chat(sender, { text }) {
    const room = personsRoom(sender);
    // Before the text is checked, which is the costly part.
    sender.limits.takeChatLine();
    room.say(sender.client, cleanChat(text));
  },
} satisfies Partial<Handlers>;
