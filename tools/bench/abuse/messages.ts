import { itemAt, MOST_SEATS, POSITION_LIMITS, presetValues, RULE_SETS, STRATEGIES } from "@wellduel/engine";
import {
  type ClientMessage,
  customRules,
  GARBAGE_PER_MINUTE,
  LIMITS,
  MOST_KEYS_IN_A_BATCH,
  MOST_SECRETS,
  PROTOCOL_VERSION,
  type PracticeAction,
} from "@wellduel/protocol";
import type { PlainClient } from "../../common/plain-client.ts";
import { inField } from "./field.ts";
import { type CrowdedRoom, crowdedRoom, fullList, longRoom } from "./rooms.ts";
import type { Row, Rows } from "./row.ts";
import { repeating, type Sender, type SocketLoad, simpleRow, socketRow } from "./sockets.ts";
import { EXPANDING, longChat, longName, longTitle, OVERLONG, TOWER, withWrongItems } from "./texts.ts";
import { TOURNAMENT_ROWS } from "./tournaments.ts";

type Seats = Parameters<typeof crowdedRoom>[1];
type Options = Pick<SocketLoad<unknown>, "hello" | "weight" | "plays" | "spendsStorage">;

const isEven = (turn: number) => turn % 2 === 0;
const RESTART: ClientMessage = { type: "restart" };
const DROP: ClientMessage = { type: "input", key: "hard", down: true };

/** Every connection is a spectator of the crowded room. */
const watching = (sender: (room: CrowdedRoom) => Sender, seats: Seats = "both taken"): Row =>
  socketRow({
    setUp: (target) => crowdedRoom(target, seats),
    async enter(client, _, room) {
      await client.ask({ type: "watch", code: room.code }, "room");
      return sender(room);
    },
  });

/** The first connection is the crowded room's host, and each of the others has a room of its own. */
const hosting = (seats: Seats, sender: (client: PlainClient) => Sender | Promise<Sender>, options: Options = {}): Row =>
  socketRow({
    ...options,
    setUp: (target) => crowdedRoom(target, seats),
    async enter(client, index, { token }) {
      const own = { type: "create", seats: seats === "solo" ? 1 : 2 } as const;
      await client.ask(
        index === 0 ? { type: "resume", token } : seats === "both taken" ? longRoom(index) : own,
        "room",
      );
      return sender(client);
    },
  });

/** Likewise, in a solo game that is started again whenever it ends. The sender is given its epoch and its frame. */
const playing = (sender: (turn: number, epoch: number, frame: number) => ClientMessage, options: Options = {}) =>
  hosting(
    "solo",
    (client) => {
      let start = { epoch: 0, frame: 0, atMs: 0 };
      client.on("state", ({ epoch, frame }) => {
        if (epoch !== undefined) start = { epoch, frame, atMs: performance.now() };
      });
      client.on("room", ({ phase }) => phase === "over" && client.send(RESTART));
      client.send(RESTART);
      return (turn) => sender(turn, start.epoch, start.frame + Math.floor((performance.now() - start.atMs) * 0.06));
    },
    options,
  );

/** For a row that acts on what it receives, and sends by the clock only once a second. */
const SELDOM = LIMITS.messagesPerSecond;
const BEAT: ClientMessage = { type: "beat", epoch: 0, frame: 0 };
/** Enough hard drops to top out. */
const TOP_OUT = 14;

/** Drops pieces as soon as each game starts, and then asks for the next with `again` until it has one. */
const shortGames = (first: ClientMessage, drops: number, again: ClientMessage, options: Options = {}): Row =>
  simpleRow({
    ...options,
    weight: SELDOM,
    async enter(client) {
      let last = "countdown";
      client.on("room", ({ phase }) => {
        if (phase === "playing" && last !== phase)
          for (const message of [...Array.from({ length: drops }, () => DROP), again]) client.send(message);
        last = phase;
      });
      await client.ask(first, "room");
      return () => (last === "countdown" ? BEAT : again);
    },
  });

const quickMatches = simpleRow({
  weight: SELDOM / 2,
  async enter(client, index) {
    await client.ask({ type: "claim", name: longName(index) }, "profile");
    client.on("room", ({ phase }) => phase === "countdown" && client.send({ type: "leave" }));
    return () => ({ type: "queue", queued: true });
  },
});

/** Each connection is cut as soon as it has been answered, and opened again. */
const reconnecting = socketRow({
  setUp: (target) => crowdedRoom(target, "both taken"),
  async enter(client, _, { code }) {
    await client.ask({ type: "watch", code }, "room");
    return () => void client.socket.terminate();
  },
});

const WRONG_SECRETS = Array.from({ length: MOST_SECRETS }, (_, number) => `wrong ${number}`);
const ECHO = { hello: { echo: true }, plays: true };
const sideways = (turn: number) => (isEven(turn) ? "wallLeft" : "wallRight");
const readyRoom = (number: number) => ({ ...longRoom(number), ready: true });

/** A host who stands up forfeits, and is still the host after sitting down again. */
function startAndGiveUp(turn: number, code: string): ClientMessage {
  const steps: ClientMessage[] = [
    { type: "ready" },
    { type: "start" },
    { type: "watch", code },
    { type: "join", code },
  ];
  return itemAt(steps, turn % steps.length);
}

/** Each connection has a practice game of its own. */
const practising = (action: (turn: number) => PracticeAction): Row =>
  simpleRow({
    hello: { features: ["practice"] },
    async enter(client) {
      const practice = { gravity: false, garbagePerMinute: GARBAGE_PER_MINUTE.max, trainer: false };
      await client.ask({ type: "create", seats: 1, settings: { practice }, ready: true }, "practice");
      return (turn) => ({ type: "practice", action: action(turn) });
    },
  });

const SET_LARGEST_POSITION: PracticeAction = {
  kind: "position",
  position: {
    rows: new Array(POSITION_LIMITS.rows).fill("GG......GG"),
    queue: "T".repeat(POSITION_LIMITS.queue),
    incoming: new Array(POSITION_LIMITS.incoming).fill("GGGGGGGGG."),
  },
};

export const MESSAGE_ROWS: Rows<ClientMessage["type"]> = {
  hello: {
    "a tower of marks": repeating({ type: "hello", protocol: PROTOCOL_VERSION, name: TOWER }, null),
    reconnecting,
  },
  rename: {
    "too long": repeating({ type: "rename", name: OVERLONG }),
    "before a crowd": hosting("both taken", () => (turn) => ({ type: "rename", name: longName(turn) })),
  },
  claim: {
    "new names": simpleRow({
      enter: (_, index) => (turn) => ({ type: "claim", name: longName(index * 1e5 + turn), secrets: WRONG_SECRETS }),
    }),
  },
  link: { "wrong codes": repeating({ type: "link", code: EXPANDING }) },
  queue: { "own profiles, left at once": quickMatches },
  list: { "a full list": socketRow({ setUp: fullList, enter: () => () => ({ type: "list" }) }) },
  create: {
    "matches of no piece": simpleRow({ enter: () => readyRoom }),
    "matches of one piece": shortGames(readyRoom(0), 1, readyRoom(0)),
    "two bots": repeating({ type: "create", bots: [5, 5] }),
  },
  join: {
    "and leave a crowd": watching(
      ({ code }) =>
        (turn) => ({ type: isEven(turn) ? "join" : "leave", code }),
      "one free",
    ),
    "and leave 100 seats": inField("lobby", "players", (turn, code) => ({
      type: isEven(turn) ? "leave" : "join",
      code,
    })),
  },
  watch: {
    "100 seats": inField("match", "spectators", (_, code) => ({ type: "watch", code })),
    "a crowded room": watching(({ code }) => () => ({ type: "watch", code })),
  },
  resume: {
    "100 seats": inField("match", "players", (_, __, token) => (token ? { type: "resume", token } : undefined)),
    "before a crowd": socketRow({
      setUp: (target) => crowdedRoom(target, "both taken"),
      async enter(client, index, room) {
        const { token = "" } = index === 0 ? room : await client.ask(longRoom(index), "room");
        return () => ({ type: "resume", token });
      },
    }),
  },
  leave: { "a long code": repeating({ type: "leave", code: EXPANDING }) },
  configure: {
    "100 seats": inField("lobby", "players", (turn) => ({ type: "configure", settings: { teams: 2 + (turn % 2) } })),
    "before a crowd": hosting("both taken", () => (turn) => ({
      type: "configure",
      settings: { title: longTitle(turn) },
    })),
    "every custom rule": simpleRow({
      hello: { features: ["customRules"] },
      async enter(client) {
        await client.ask({ type: "create" }, "room");
        const custom = customRules.parse(presetValues(RULE_SETS.league));
        return (turn) => ({ type: "configure", settings: { custom: { ...custom, messiness: turn % 100 } } });
      },
    }),
  },
  addBot: {
    "in another's place": hosting("one free", (client) => {
      client.send({ type: "addBot", level: 5 });
      return (turn) => ({ type: "addBot", level: isEven(turn) ? 4 : 5, seat: 1 });
    }),
  },
  removeBot: {
    "and add it again": hosting(
      "one free",
      () => (turn) => (isEven(turn) ? { type: "addBot", level: 5 } : { type: "removeBot", seat: 1 }),
    ),
  },
  chat: { "to a crowd": watching(() => (turn) => ({ type: "chat", text: longChat(turn) })) },
  remove: { "nobody, from a crowd": hosting("both taken", () => () => ({ type: "remove", id: OVERLONG })) },
  readmit: { "nobody, before a crowd": hosting("both taken", () => () => ({ type: "readmit", person: OVERLONG })) },
  move: {
    "to a seat and back, before a crowd": hosting("one free", (client) => {
      let person: string | undefined;
      client.on("room", ({ watchingHost }) => {
        person = watchingHost?.person ?? person;
      });
      return (turn) =>
        isEven(turn) ? { type: "move", to: "audience", seat: 0 } : { type: "move", to: "seat", person };
    }),
  },
  host: { "nobody, from a crowd": hosting("both taken", () => () => ({ type: "host", person: OVERLONG })) },
  practice: {
    "the largest position": practising(() => SET_LARGEST_POSITION),
    "undo and redo": practising((turn) =>
      turn === 0 ? SET_LARGEST_POSITION : { kind: isEven(turn) ? "redo" : "undo" },
    ),
    options: practising((turn) => ({ kind: "options", gravity: isEven(turn) })),
  },
  start: { "100 seats, given up at once": inField("lobby", "players", startAndGiveUp) },
  team: { "100 seats": inField("lobby", "players", (turn) => ({ type: "team", team: turn % 2 })) },
  shuffle: { "100 seats": inField("lobby", "players", () => ({ type: "shuffle" })) },
  target: {
    "100 seats": inField("match", "players", (turn) => ({
      type: "target",
      strategy: itemAt(STRATEGIES, turn % STRATEGIES.length),
    })),
  },
  follow: {
    "100 seats": inField("match", "spectators", (turn) => ({
      type: "follow",
      seats: [turn % MOST_SEATS, (7 * turn + 1) % MOST_SEATS],
    })),
  },
  line: { "in and out": watching(() => (turn) => ({ type: "line", waiting: isEven(turn) })) },
  ready: {
    "100 seats": inField("lobby", "players", (turn) => ({ type: "ready", ready: isEven(turn) })),
    "before a crowd": hosting("one free", () => (turn) => ({ type: "ready", ready: isEven(turn) })),
    "rematches, lost at once": shortGames(readyRoom(0), TOP_OUT, { type: "ready" }, { spendsStorage: true }),
  },
  pause: {
    "100 seats": inField("match", "players", (turn) => ({ type: "pause", paused: isEven(turn) })),
    "before a crowd": playing((turn) => ({ type: "pause", paused: isEven(turn) })),
  },
  restart: {
    "before a crowd": hosting("solo", () => () => RESTART),
    "games of one piece": shortGames({ type: "create", seats: 1, ready: true }, 1, RESTART),
  },
  input: { "before a crowd": playing((turn) => ({ type: "input", key: sideways(turn), down: true }), { plays: true }) },
  keys: {
    "full batches": playing(
      (turn, epoch, frame) => {
        const inputs = Array.from({ length: MOST_KEYS_IN_A_BATCH }, (_, place) => {
          const seq = 1 + turn * MOST_KEYS_IN_A_BATCH + place;
          return { key: sideways(place), down: true, seat: 0, seq, frame, piece: 0 } as const;
        });
        return { type: "keys", epoch, frame, inputs };
      },
      { ...ECHO, weight: MOST_KEYS_IN_A_BATCH },
    ),
    "wrong items": repeating(withWrongItems({ type: "keys", epoch: 0, frame: 0 }, "inputs")),
  },
  beat: { "before a crowd": playing((_, epoch, frame) => ({ type: "beat", epoch, frame }), ECHO) },
  controls: {
    "100 seats": inField("match", "players", (turn) => ({ type: "controls", echo: isEven(turn) })),
    "in a game": playing((turn) => ({ type: "controls", handling: { das: 5 + (turn % 2), arr: 1, soft: 1 } })),
  },
  sync: {
    "100 seats": inField("match", "spectators", () => ({ type: "sync" })),
    "a crowded room": watching(() => () => ({ type: "sync" })),
  },
  ...TOURNAMENT_ROWS,
};

/** What a socket can carry other than a valid message. */
export const FRAME_ROWS: Rows = {
  frame: {
    "of 64 KiB": repeating("x".repeat(LIMITS.frameBytes)),
    "nested lists": repeating("[".repeat(LIMITS.messageBytes)),
    ping: simpleRow({ enter: (client) => () => void client.socket.ping("x".repeat(125)) }),
  },
};
