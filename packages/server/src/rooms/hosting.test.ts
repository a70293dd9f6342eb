import { describe, expect, test } from "vitest";
import { personOf, roomOfDevices, seatNames } from "../testing/test-people.ts";

/** Ada has created the room, and watches Bob and Cy. */
async function hostedRoom(create) {
  const room = await roomOfDevices(create);
  await room.ada.ask({ type: "watch", code: room.code });
  return { ...room, bob: await room.join("Bob"), cy: await room.join("Cy") };
}

describe("the host", () => {
  test("stays host while watching, and runs the room from there", async () => {
    const { ada, bob, pass } = await hostedRoom();
    await pass(60);
    for (const client of [bob, ada]) client.say({ type: "configure", settings: { firstTo: client === ada ? 3 : 5 } });
    expect([bob.errors(), ada.errors(), ada.room.isHost]).toEqual([["not_host"], [], true]);
    expect(bob.room).toMatchObject({ host: null, watchingHost: { name: "Ada" }, settings: { firstTo: 3 } });
    expect(bob.room.isHost).toBeUndefined();
  });

  test.each(["a reload", "a restart of the server"])("is still host after %s", async (cause) => {
    const { ada, watch, join, pass, restart } = await hostedRoom();
    if (cause === "a reload") ada.session.end();
    else await restart().then(() => join("Bob"));
    await pass(15);
    const back = await watch("Ada");
    await pass(60);
    expect(back.room.isHost).toBe(true);
  });

  test("passes the role to the longest seated by leaving, at once, or by 20 s away", async () => {
    const [left, away] = [await hostedRoom(), await hostedRoom()];
    await left.ada.ask({ type: "leave" });
    away.ada.session.end();
    await away.pass(19);
    expect([left.bob.room.isHost, away.bob.room.isHost]).toEqual([true, undefined]);
    await away.pass(2);
    expect([away.bob.room.isHost, away.cy.room.host, (await away.watch("Ada")).room.isHost]).toEqual([
      true,
      0,
      undefined,
    ]);
  });

  test("who is a plain guest keeps the role through its token and a new profile, after a restart too", async () => {
    const { server, restart } = await roomOfDevices();
    const { ada, bob } = await server().lobby();
    await ada.ask({ type: "claim", name: "Ada" });
    ada.say({ type: "host", seat: 1 });
    await restart();
    const resume = ({ room }) => server().greeted("Back").ask({ type: "resume", token: room.token });
    const [first, second] = [await resume(ada), await resume(bob)];
    expect([first.room.isHost, second.room.isHost]).toEqual([undefined, true]);
  });

  test("hands the role to a player or a spectator, but not to a display, and nobody else can", async () => {
    const { ada, bob, watch } = await hostedRoom();
    const [di, screen] = [await watch("Di"), await watch("Screen", { quiet: true })];
    bob.say({ type: "host", seat: 0 });
    for (const each of [screen, di, bob]) ada.say({ type: "host", person: personOf(each) });
    expect([bob.errors(), ada.errors()]).toEqual([["not_host"], ["no_such_person", "not_host"]]);
    expect([ada.room.isHost, di.room.isHost, bob.room.watchingHost.name]).toEqual([undefined, true, "Di"]);
    di.say({ type: "host", seat: 1 });
    expect([bob.room.host, bob.room.watchingHost]).toEqual([1, undefined]);
  });

  test("moves people between the seats and the audience, which bars nobody, but not during a match", async () => {
    const { ada, bob, cy, code, watch, server } = await hostedRoom();
    const di = await watch("Di");
    const seatDi = { type: "move", to: "seat", person: personOf(di) };
    ada.say(seatDi);
    bob.say({ type: "move", to: "audience", seat: 1 });
    ada.say({ type: "move", to: "audience", seat: 1 });
    expect([ada.errors(), bob.errors(), cy.room.you, bob.room.stoodUp]).toEqual([["room_full"], ["not_host"], [], [1]]);
    ada.say(seatDi);
    expect([seatNames(ada), di.room.you, bob.room.stoodUp]).toEqual([["Bob", "Di"], [1], undefined]);
    expect((await cy.ask({ type: "watch", code })).errors()).toEqual([]);
    server().begin(bob, di);
    ada.say({ type: "move", to: "audience", seat: 0 });
    expect([ada.errors().at(-1), ada.room.phase]).toEqual(["match_on", "playing"]);
  });
});

test("a seat is no longer marked as stood up from, once its player has left the room", async () => {
  const { bob, cy, code } = await hostedRoom();
  await cy.ask({ type: "watch", code });
  expect(bob.room.stoodUp).toEqual([1]);
  await cy.ask({ type: "leave" });
  expect(bob.room.stoodUp).toBeUndefined();
});

describe("a player who has walked away", () => {
  /** Cy has lost, and Di has been given the seat. Eve waits. */
  async function afterAChange(create) {
    const room = await hostedRoom(create);
    const [di, eve] = [await room.watch("Di"), await room.watch("Eve")];
    for (const each of [di, eve]) each.say({ type: "line", waiting: true });
    room.server().begin(room.bob, room.cy);
    room.server().topOut(room.cy);
    await room.pass(7);
    return { ...room, di, eve };
  }

  test("from the front of the queue is told of a limit, and is skipped after 30 s", async () => {
    const { ada, di, pass } = await afterAChange();
    expect(di.room.seats.map(({ readyWithinMs }) => readyWithinMs)).toEqual([undefined, 30_000]);
    await pass(27);
    expect(seatNames(ada)).toEqual(["Bob", "Di"]);
    await pass(3);
    expect([seatNames(ada), di.room.you, di.errors()]).toEqual([["Bob", "Eve"], [], []]);
  });

  test("after winning is skipped too, once the newcomer is ready", async () => {
    const { ada, di, pass } = await afterAChange();
    await pass(20);
    di.say({ type: "ready" });
    await pass(29);
    expect(seatNames(ada)).toEqual(["Bob", "Di"]);
    await pass(2);
    expect(seatNames(ada)).toEqual(["Eve", "Di"]);
  });

  test("is not unseated within a series", async () => {
    const { ada, bob, pass } = await afterAChange({ settings: { firstTo: 2 } });
    bob.say({ type: "ready" });
    await pass(120);
    expect(seatNames(ada)).toEqual(["Bob", "Cy"]);
  });

  test.each([
    ["nobody queues", true, false],
    ["nobody is ready", false, true],
  ])("is not hurried while %s", async (_, ready, waiting) => {
    const { ada, bob, watch, pass } = await hostedRoom();
    bob.say({ type: "ready", ready });
    (await watch("Di")).say({ type: "line", waiting });
    await pass(120);
    expect(seatNames(ada)).toEqual(["Bob", "Cy"]);
  });
});

describe("a handicap", () => {
  test("leaves the seat with its player, stays in their result, and is theirs again in another seat after a restart", async () => {
    const { ada, bob, cy, watch, join, server, pass, restart } = await hostedRoom();
    ada.say({ type: "configure", settings: { garbagePercent: [100, 200] } });
    (await watch("Di")).say({ type: "line", waiting: true });
    server().begin(bob, cy);
    server().topOut(cy);
    await pass(1);
    expect(ada.room.result.players.map(({ garbagePercent }) => garbagePercent)).toEqual([undefined, 200]);
    await pass(6);
    expect([seatNames(ada), ada.room.settings.garbagePercent]).toEqual([
      ["Bob", "Di"],
      [100, 100],
    ]);
    await bob.ask({ type: "leave" });
    await restart();
    expect((await join("Cy")).room).toMatchObject({ you: [0], settings: { garbagePercent: [200, 100] } });
  });

  test("that is set for a free seat goes to whoever takes it", async () => {
    const { join } = await roomOfDevices({ settings: { garbagePercent: [100, 50] } });
    expect((await join("Bob")).room.settings.garbagePercent).toEqual([100, 50]);
  });
});
