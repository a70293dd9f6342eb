import { packKeys } from "@wellduel/protocol";
import { describe, expect, test } from "vitest";
import { testCluster } from "../../../packages/server/src/testing/test-cluster.ts";

const ABLE = { features: ["redirect", "fromTheFuture"] };
const counts = (nodes) => nodes.map(({ game }) => [game.sessions.size, game.topology.forwardedCount]);
const namesIn = ({ room }) => room.seats.map((seat) => seat?.name);

/** Ada has a room on node 0. */
async function withRoom(options, create = {}) {
  const cluster = await testCluster(options);
  const ada = await cluster.greeted(0, "Ada").ask({ type: "create", ...create });
  return { ...cluster, ada, code: ada.room.code };
}

describe("a client that can follow a redirect", () => {
  test("is told where its room is, and is then served there", async () => {
    const { greeted, code, nodes } = await withRoom();
    const first = await greeted(1, "Bob", ABLE).ask({ type: "join", code: code.toLowerCase() });
    expect(first.all("welcome")[0].features).toEqual(["redirect"]);
    expect([first.messages.at(-1), first.closeCode]).toEqual([{ type: "redirect", node: "node0", resend: true }, 1000]);
    const second = await greeted(0, "Bob", { ...ABLE, node: "node0" }).ask({ type: "join", code });
    expect(namesIn(second)).toEqual(["Ada", "Bob"]);
    expect(counts(nodes).flat()).toEqual([2, 0, 0, 0, 0, 0]);
  });

  test.each([
    ["the proxy did not follow the hint", { ...ABLE, node: "node0" }, {}],
    ["it has no WebSocket, as over ssh", ABLE, { isWebSocket: false }],
  ])("is forwarded if %s", async (_, hello, origin) => {
    const { greeted, code } = await withRoom();
    const bob = await greeted(1, "Bob", hello, undefined, origin).ask({ type: "join", code });
    expect([namesIn(bob), bob.all("redirect")]).toEqual([["Ada", "Bob"], []]);
  });
});

describe("a forwarded client", () => {
  test("keeps its id, profile and controls, and plays with compact keys", async () => {
    const { greeted, ada, code, nodes, pass } = await withRoom();
    const bob = await greeted(1, "Guest", { echo: true }, "10.0.0.2").ask({ type: "claim", name: "Bob" });
    for (const message of [{ type: "join", code }, { type: "chat", text: "Hello" }, { type: "ready" }])
      bob.say(message);
    await ada.ask({ type: "ready" });
    await pass(3.2);
    const [[{ id }], { person }] = [bob.all("welcome"), ada.room.seats[1]];
    expect(ada.all("chat").at(-1).lines[0].from).toEqual({ id, person, name: "Bob" });
    const { frame, seq } = bob.boards[1].echo;
    const inputs = [{ key: "hard", down: true, seat: 1, seq: seq + 1, frame: frame + 1, piece: 0 }];
    bob.session.receive(packKeys({ epoch: bob.epoch, frame: frame + 1, inputs }));
    await pass(0.3);
    expect([ada.boards[1].pieces, bob.errors(), counts(nodes).flat()]).toEqual([1, [], [2, 0, 0, 1, 0, 0]]);
  });

  test("goes from node to node and back, and no message that it sent meanwhile is lost or reordered", async () => {
    const { greeted, ada, code, nodes, pass } = await withRoom({ limits: { chatBurst: 100 } });
    const hosts = [await greeted(2, "Cy").ask({ type: "create" }), await greeted(1, "Di").ask({ type: "create" }), ada];
    const bob = await greeted(1, "Bob").ask({ type: "watch", code });
    const texts = Array.from({ length: 20 }, (_, index) => `Line ${index}`);
    for (const host of hosts) {
      bob.say({ type: "join", code: host.room.code });
      for (const text of texts) {
        bob.say({ type: "chat", text });
        await pass(0.005);
      }
      await pass(0.1);
      expect(host.all("chat").flatMap(({ lines }) => lines.map(({ text }) => text))).toEqual(texts);
    }
    expect([hosts.flatMap(namesIn), bob.errors()]).toEqual([["Cy", undefined, "Di", undefined, "Ada", "Bob"], []]);
    expect(counts(nodes).flat()).toEqual([2, 0, 1, 1, 1, 0]);
  });

  test("is counted and banned by its own address, and frees its place on both nodes when it goes", async () => {
    const { greeted, code, nodes, finish, pass } = await withRoom({ limits: { connectionsPerAddress: 1 } });
    for (const ending of ["drops", "is banned"]) {
      const bob = await greeted(1, "Bob", {}, "10.0.0.2").ask({ type: "watch", code });
      const reports = await finish(nodes[2].node.runOnEveryNode({ kind: "players" }));
      const rows = reports.flatMap(({ players }) => players).filter(({ name }) => name === "Bob");
      expect(rows).toMatchObject([{ address: "10.0.0.2", room: code }]);
      for (const { game } of nodes.slice(0, 2)) expect(() => game.admit("10.0.0.2")).toThrow("limit of 1");
      const changes = [{ ban: { subject: "10.0.0.2", label: "", createdMs: 0 }, isLifted: false }];
      if (ending === "drops") bob.session.end();
      else await finish(nodes[2].node.runOnEveryNode({ kind: "readBans", changes }));
      await pass(0.1);
      expect(counts(nodes).flat()).toEqual([1, 0, 0, 0, 0, 0]);
      if (ending === "is banned") expect([bob.errors(), bob.closeCode]).toEqual([["banned"], 1008]);
    }
  });

  test("cannot pose as its node", async () => {
    const { greeted, code, pass } = await withRoom();
    const eve = await greeted(1, "Eve").ask({ type: "watch", code });
    const posing = { kind: "ask", question: { kind: "admin", command: { kind: "players" } } };
    for (const text of [`@${JSON.stringify(posing)}`, null]) eve.session.receive(text);
    await pass(0.1);
    expect(eve.errors()).toEqual(["bad_json", "bad_json"]);
  });

  test.each([
    ["floods", (eve) => Array.from({ length: 5000 }, () => eve.say({ type: "sync" })), "too_fast"],
    ["floods with pings", (eve) => Array.from({ length: 5000 }, () => eve.session.admitFrame()), "too_fast"],
    ["goes silent", (eve) => Object.assign(eve, { reading: false }), "silent"],
  ])("is closed if it %s", async (_, misbehave, error) => {
    const { greeted, code, pass, nodes } = await withRoom();
    const eve = await greeted(1, "Eve").ask({ type: "watch", code });
    misbehave(eve);
    await pass(11);
    expect([eve.errors().at(-1), eve.closeCode, nodes[1].node.forwardedCount]).toEqual([error, 1008, 0]);
  });

  test("is not believed when it answers pings without reading", async () => {
    const { greeted, code, pass, ada } = await withRoom();
    const eve = await greeted(1, "Eve").ask({ type: "watch", code });
    eve.bufferedBytes = 1e6;
    for (let seconds = 0; seconds < 20; seconds++)
      await ada.ask({ type: "configure", settings: { title: `Title ${seconds}` } }).then(() => pass(0.9));
    expect(eve.errors()).toEqual(["too_slow"]);
  });

  test.each([
    ["dies", (machine) => machine.kill(), 0.1],
    ["freezes", (machine) => machine.freeze(), 4.6],
  ])("is told to connect again if the owner %s", async (_, fail, seconds) => {
    const { greeted, code, pass, nodes } = await withRoom();
    const bob = await greeted(1, "Bob").ask({ type: "join", code });
    await pass(12);
    expect(bob.closeCode).toBeNull();
    fail(nodes[0].machine);
    await pass(seconds);
    expect([bob.errors(), bob.closeCode]).toEqual([["moving"], 1012]);
  });
});

test.each([{}, ABLE])("a refused entry costs no seat, wherever either room is: %j", async (hello) => {
  const { greeted, code } = await withRoom({}, { partner: "Bob" });
  const cy = await greeted(1, "Cy", hello).ask({ type: "create" });
  await cy.ask({ type: "join", code });
  await cy.ask({ type: "resume", token: `${code}.x` });
  await cy.ask({ type: "watch", code: "ZZZZZ" });
  await cy.ask({ type: "rename", name: "Cyd" });
  expect([cy.errors(), namesIn(cy)[0]]).toEqual([["room_full", "bad_token", "no_room"], "Cyd"]);
});

test("one who has guessed too many codes is refused a right one on another node too", async () => {
  const { greeted, code } = await withRoom({ limits: { guessesPerConnection: 2 } });
  const eve = greeted(1, "Eve");
  for (const guess of ["ZZZZZ", "ZZZZX", code]) await eve.ask({ type: "watch", code: guess });
  expect(eve.errors()).toEqual(["no_room", "no_room", "too_many_guesses"]);
});

test("a new room goes to the emptiest node with capacity, and is refused only if none has any", async () => {
  const { greeted, nodes, pass } = await withRoom({ limits: { rooms: 2 } });
  nodes[1].isOverloaded = true;
  const bob = await greeted(1, "Bob").ask({ type: "create", seats: 1, bots: [1, 1] });
  const made = [];
  for (const name of ["Cy", "Di", "Ed", "Fay"]) {
    await pass(0.6);
    const { room, errors } = await greeted(1, name).ask({ type: "create" });
    made.push(room ? nodes.findIndex(({ game }) => game.directory.get(room.code)) : errors());
  }
  expect([bob.errors(), made[0], made.toSorted()]).toEqual([["bad_field"], 2, [0, 2, 2, ["overloaded"]]]);
});

test("the list has every node's rooms, and loses those that close or turn private", async () => {
  const { greeted, ada, code, nodes, pass, finish } = await withRoom();
  const bob = await greeted(1, "Bob").ask({ type: "create", partner: "Cy" });
  const reader = greeted(2, "Di");
  const listed = async () => {
    await pass(2.1);
    const { rooms } = (await reader.ask({ type: "list" })).all("rooms").at(-1);
    return rooms.map((room) => room.code);
  };
  expect(await listed()).toEqual([code, bob.room.code]);
  expect(await finish(nodes[2].node.directory.summaryOf(code))).toMatchObject({ code });
  ada.say({ type: "configure", settings: { public: false } });
  nodes[1].game.directory.get(bob.room.code).closeByOperator();
  expect(await listed()).toEqual([]);
  expect(await finish(nodes[2].node.directory.summaryOf(code))).toBeNull();
});

test("wrong tokens are refused alike, whether or not their room exists on another node", async () => {
  const { greeted, code } = await withRoom({ limits: { guessesPerConnection: 2 } });
  for (const guess of [code, "ZZZZZ"]) {
    const eve = greeted(1, "Eve");
    for (let tries = 0; tries < 3; tries++) await eve.ask({ type: "resume", token: `${guess}.x` });
    expect(eve.errors()).toEqual(["bad_token", "bad_token", "too_many_guesses"]);
  }
});

test("a node that is full of connections gets no new room, and its refusal costs no seat", async () => {
  const { greeted, code, nodes, pass } = await withRoom({ limits: { connections: 2 } });
  const bob = greeted(0, "Bob");
  const cy = await greeted(1, "Cy").ask({ type: "create" });
  await cy.ask({ type: "watch", code });
  expect([cy.all("error"), cy.closeCode]).toMatchObject([
    [{ code: "overloaded", detail: { cause: "node_full" } }],
    null,
  ]);
  expect(nodes[1].game.directory.get(cy.room.code).view.freeSeatCount).toBe(1);
  await pass(0.6);
  await bob.ask({ type: "create" });
  expect(nodes[2].game.directory.size).toBe(1);
});

test("a socket that hops between nodes is closed before its waiting messages have been sent many times over", async () => {
  const { greeted, code, pass } = await withRoom();
  const codes = [code, (await greeted(2, "Cy").ask({ type: "create" })).room.code];
  const eve = greeted(1, "Eve");
  for (let hops = 0; hops < 100; hops++) eve.say({ type: "watch", code: codes[hops % 2] });
  await pass(2);
  expect([eve.all("room").length, eve.closeCode]).toEqual([8, 1012]);
});

test("a forwarder does not take a stall of its own for the owner's silence", async () => {
  const { greeted, code, pass, nodes, clock } = await withRoom();
  const bob = await greeted(1, "Bob").ask({ type: "join", code });
  await pass(2.5);
  clock.freeze({ ms: 2500 });
  await pass(5);
  expect([bob.closeCode, nodes[1].node.forwardedCount]).toEqual([null, 1]);
});
