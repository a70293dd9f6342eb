import { seededDealer, seededDraw } from "@wellduel/engine/testing";
import { decodeServerMessage } from "@wellduel/protocol";
import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, onTestFinished } from "vitest";
import { GameServer } from "../game-server.ts";

/** Calls to a database that have not been answered yet. */
export const underWay = new Set();

export async function settle() {
  do {
    await Promise.allSettled(underWay);
    await new Promise((resolve) => setImmediate(resolve));
  } while (underWay.size > 0);
}

/** The real game on a virtual clock. The test fails on any fault that it has not taken out of `faults`. */
export function testServer(options = {}) {
  const clock = new VirtualClock();
  const draw = seededDraw(1);
  const faults = [];
  const game = new GameServer({
    clock,
    randomBytes: (count) => Buffer.from(Array.from({ length: count }, () => draw(256))),
    dealerFor: (rules) => seededDealer(rules, draw(1000)),
    reportFault: (error) => faults.push(error),
    ...options,
  });
  onTestFinished(() => expect(faults).toEqual([]));

  function connect(address = "10.0.0.1") {
    const client = {
      texts: [],
      messages: [],
      room: null,
      boards: [],
      epoch: undefined,
      closeCode: null,
      reading: true,
      bufferedBytes: 0,
      say: (message) => client.session.receive(JSON.stringify(message)),
      async ask(message) {
        client.say(message);
        await settle();
        return client;
      },
      tap(keys) {
        for (const key of keys.split(" ")) for (const down of [true, false]) client.say({ type: "input", key, down });
      },
      all: (type) => client.messages.filter((message) => message.type === type),
      errors: () => client.all("error").map(({ code }) => code),
      forget: () => client.messages.splice(0),
      send(text) {
        const message = JSON.parse(text);
        // Nothing leaves the server that its own schemas do not describe.
        expect(decodeServerMessage(text)).toEqual(message);
        client.texts.push(text);
        client.messages.push(message);
        if (message.type === "room") client.room = message;
        if (message.complete) Object.assign(client, { boards: [], epoch: message.epoch });
        for (const board of message.boards ?? [])
          client.boards[board.seat] = { ...client.boards[board.seat], ...board };
      },
      ping: (payload) => clock.after(0, () => client.reading && client.session.receivePong(payload)),
      close(code) {
        client.closeCode = code;
      },
    };
    client.session = game.connect(client, address);
    return client;
  }

  function greeted(name, hello = {}, address = undefined) {
    const client = connect(address);
    client.say({ type: "hello", protocol: 1, name, ...hello });
    return client;
  }

  async function lobby({ create = {}, hello = {} } = {}) {
    const ada = await greeted("Ada", hello).ask({ type: "create", ...create });
    const { code } = ada.room;
    const bob = await greeted("Bob").ask({ type: "join", code });
    return { ada, bob, code, room: await game.directory.find(code) };
  }

  function begin(...players) {
    for (const player of players) player.say({ type: "ready" });
    clock.advance({ seconds: 3 });
  }

  /** Ada, with `hello`'s extras, against a plain Bob, on frame 0. */
  async function match(setup) {
    const seated = await lobby(setup);
    begin(seated.ada, seated.bob);
    return { ...seated, board: (seat) => seated.room.view.match.hosted.match.boards[seat] };
  }

  const spectator = (code) => greeted("Cy").ask({ type: "watch", code });

  function topOut(client) {
    for (let drops = 0; drops < 30; drops++) client.tap("hard");
    clock.advance({ frames: 1 });
  }

  return { clock, game, faults, connect, greeted, lobby, begin, match, spectator, topOut };
}

export const leftmost = ({ piece }) => Math.min(...piece.cells.map(([x]) => x));
