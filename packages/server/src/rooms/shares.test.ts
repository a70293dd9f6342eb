import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { describe, expect, test } from "vitest";
import { storedServer, testDisk } from "../testing/stored-server.ts";
import { settle, testServer } from "../testing/test-server.ts";

const causes = (client) => client.all("error").map(({ code, detail }) => detail?.cause ?? code);
const matchCount = async ({ db }) => (await db.selectFrom("matches").select("id").execute()).length;

/** Bots that never come for their seats. */
function idleBots() {
  const running = new Set();
  const start = (_, token) => running.add(token) && (() => running.delete(token));
  return { running, bots: { nameOf: () => "Bot", start } };
}

describe("the server's bots", () => {
  const watchTwo = (server, address) => server.greeted("Eve", {}, address).ask({ type: "create", bots: [1, 1] });

  test("one address gets 12 of the 16", async () => {
    const server = testServer(idleBots());
    const crowd = [];
    for (const address of [..."aaaaaaabbb"]) crowd.push(await watchTwo(server, address));
    expect(crowd.map(causes)).toEqual([[], [], [], [], [], [], ["address_bot_limit"], [], [], ["too_many_bots"]]);
    expect(crowd[6].all("error")).toMatchObject([{ code: "too_many_bots", detail: { max: 12 } }]);
  });

  test("those that nobody watches give way, and a dropped player's go last", async () => {
    const { bots, running } = idleBots();
    const server = testServer({ bots, limits: { bots: 3 } });
    const [dropped, gone] = [await server.greeted("Ada").ask({ type: "create", bots: [1] }), await watchTwo(server)];
    for (const { session } of [dropped, gone]) session.end();
    const bob = await watchTwo(server, "home");
    const codes = () => [...new Set([...running].map((token) => token.split(".")[0]))];
    expect(codes()).toEqual([dropped.room.code, bob.room.code]);
    const cy = await server.greeted("Cy").ask({ type: "create", bots: [1] });
    expect(codes()).toEqual([bob.room.code, cy.room.code]);
  });
});

test.each([
  ["and hangs up on each", (eve) => eve.session.end()],
  ["and stays in each", () => {}],
])("a player who waits stays on the list when one address opens 60 rooms %s", async (_, then) => {
  const { greeted } = testServer();
  const ada = await greeted("Ada", {}, "home").ask({ type: "create" });
  for (let count = 0; count < 60; count++) then(await greeted("Eve").ask({ type: "create" }));
  const [{ rooms }] = (await greeted("Bob").ask({ type: "list" })).all("rooms");
  expect([rooms.length, rooms.slice(0, 11).map(({ code }) => code)]).toEqual([
    50,
    expect.arrayContaining([ada.room.code]),
  ]);
});

test("the last room that the server may have is not closed for another before its players are in it", async () => {
  const { greeted, game } = testServer({ limits: { rooms: 1 } });
  const [ada, bob] = [greeted("Ada"), greeted("Bob")];
  for (const client of [ada, bob]) client.say({ type: "create" });
  await settle();
  expect([game.directory.get(ada.room.code)?.code, causes(bob)]).toEqual([ada.room.code, ["too_many_rooms"]]);
});

describe("the disk", () => {
  test("an unrated match in which no piece was placed is not kept, and one with a piece is", async () => {
    const disk = await testDisk();
    const { match, pass } = await storedServer(disk);
    const [empty, played] = [await match(), await match()];
    played.ada.tap("hard");
    for (const { bob } of [empty, played]) bob.say({ type: "leave" });
    await pass(1);
    expect([empty, played].map(({ ada }) => ada.room.result.stored)).toEqual([undefined, true]);
    expect(await matchCount(disk)).toBe(1);
  });

  const smallShare = { limits: { storedBytesPerAddress: { burst: 10_000, perSecond: 10 } } };

  test("an address that has stored its share starts no match until it has waited, and others do", async () => {
    const disk = await testDisk();
    const { greeted, pass, clock } = await storedServer(disk, smallShare);
    const [eve, start] = [greeted("Eve"), { type: "create", partner: "x", ready: true }];
    for (let count = 0; count < 10; count++) {
      await eve.ask(start);
      await pass(3);
      eve.tap("hard");
      await eve.ask({ type: "leave" });
    }
    expect([await matchCount(disk), causes(eve)[0]]).toEqual([7, "address_storage_limit"]);
    expect((await greeted("Far", {}, "home").ask(start)).room.phase).toBe("countdown");
    clock.advance({ seconds: 100 });
    expect((await eve.ask(start)).room.phase).toBe("countdown");
  });

  test("the server's bots start no rematch once their owner's address has stored its share", async () => {
    const { bots, running } = idleBots();
    const { greeted, pass, begin, topOut } = await storedServer(await testDisk(), { ...smallShare, bots });
    await greeted("Eve").ask({ type: "create", bots: [1, 1], settings: { firstTo: 1 } });
    const pair = await Promise.all(
      [...running].map((token) => greeted("Bot", { bot: true }, "bots").ask({ type: "resume", token })),
    );
    for (let count = 0; count < 8; count++) {
      begin(...pair);
      topOut(pair[0]);
      await pass(0.1);
    }
    expect(causes(pair[0])).toContain("address_storage_limit");
  });

  test.each([
    [100_000, []],
    [100, ["address_storage_limit"]],
  ])("play that clears a line is stored free, within a second allowance of %i bytes", async (burst, refusals) => {
    const limits = {
      storedBytesPerAddress: { burst: 1000, perSecond: 0 },
      freeBytesPerAddress: { burst, perSecond: 0 },
      freeBytesPerSecond: 5000,
    };
    const dealerFor = () => ({ pieces: () => [{ kind: "O", facing: 0 }], garbage: () => [] });
    const { greeted, pass } = await storedServer(await testDisk(), { limits, dealerFor });
    const start = { type: "create", seats: 1, ready: true };
    const ada = await greeted("Ada").ask(start);
    await pass(4);
    ada.tap("wallLeft hard left left hard hard right right hard wallRight hard");
    await ada.ask({ type: "leave" });
    expect([ada.boards[0].lines, causes(await ada.ask(start))]).toEqual([2, refusals]);
  });

  test("pausing again and again spends the share, since the match never ends and its journal grows", async () => {
    const { greeted, pass, clock } = await storedServer(await testDisk(), smallShare);
    const eve = await greeted("Eve").ask({ type: "create", seats: 1, ready: true });
    for (let count = 0; count < 40; count++) {
      clock.advance({ seconds: 3 });
      for (const paused of [true, false]) eve.say({ type: "pause", paused });
    }
    await pass(0.1);
    expect([causes(eve)[0], eve.room.paused]).toEqual(["address_storage_limit", false]);
  });

  test("restarting a solo game never uses the share up: from half of it on, those games are not kept", async () => {
    const disk = await testDisk();
    const { greeted, pass, topOut } = await storedServer(disk, smallShare);
    const ada = await greeted("Ada").ask({ type: "create", seats: 1, ready: true });
    await pass(3);
    for (let count = 0; count < 10; count++) {
      ada.tap("hard");
      await ada.ask({ type: "restart" });
      await pass(1);
    }
    topOut(ada);
    await pass(0.1);
    expect([ada.errors(), await matchCount(disk), ada.room.result.stored]).toEqual([[], 5, true]);
  });
});

describe("a match's log", () => {
  const handlings = [1, 2].map((das) => ({ type: "controls", handling: { das, arr: 0, soft: 0 } }));

  test("does not grow during a pause, and a change of handling still holds afterwards", async () => {
    const { match, clock } = testServer();
    const { ada, bob, room, board } = await match();
    for (const player of [ada, bob]) player.say({ type: "pause", paused: true });
    const before = room.view.match.hosted.match.log.length;
    for (let count = 0; count < 50; count++) ada.say(handlings[count % 2]);
    expect(room.view.match.hosted.match.log.length).toBe(before);
    ada.say({ type: "pause", paused: false });
    clock.advance({ seconds: 3 });
    expect(board(0).motion.handling.das).toBe(2);
  });

  test.each([
    ["keys", () => ({ type: "input", key: "wallLeft", down: true })],
    ["changes of handling", (count) => handlings[count % 2]],
  ])("that one player fills with %s is that player's loss, and its replay verifies", async (_, messageOf) => {
    const disk = await testDisk();
    const { match, pass } = await storedServer(disk, { limits: { logSize: 100 } });
    const { ada, bob } = await match();
    ada.tap("hard");
    for (let count = 0; count < 120; count++) bob.say(messageOf(count));
    await pass(0.1);
    expect([ada.errors(), bob.errors(), ada.room.result]).toMatchObject([
      [],
      ["log_full"],
      { winner: 0, reason: "forfeit" },
    ]);
    const file = await readReplay(await disk.direct.call("replayFile", ada.room.result.match));
    expect([file.log.length < 100, verifyReplay(file).result.winner]).toEqual([true, 0]);
  });
});

test("a school of 100 behind one address starts at once, restarts every second, and plays bots, with no error", async () => {
  const { bots, running } = idleBots();
  const { greeted, pass } = await storedServer(await testDisk(), { bots });
  const pupils = Array.from({ length: 100 }, (_, index) => greeted(`Pupil ${index}`));
  async function all(messageOf) {
    for (const [index, pupil] of pupils.entries()) pupil.say(messageOf(index));
    await settle();
  }
  const phases = () => [...new Set(pupils.map(({ room }) => room.phase))];
  await all((index) => ({ type: "claim", name: `Pupil ${index}` }));
  await all(() => ({ type: "queue", queued: true }));
  await pass(4.1);
  expect(phases()).toEqual(["playing"]);
  await all(() => ({ type: "create", seats: 1, ready: true }));
  await pass(3);
  for (let second = 0; second < 10; second++) {
    await all(() => ({ type: "restart" }));
    await pass(1);
  }
  expect(phases()).toEqual(["playing"]);
  await all((index) => ({ type: "create", bots: index < 12 ? [1] : [] }));
  expect([pupils.flatMap(causes), running.size]).toEqual([[], 12]);
});
