import { describe, expect, test } from "vitest";
import { roomOfDevices } from "../testing/test-people.ts";

async function dropped(create = { seats: 1 }, options = {}) {
  const room = await roomOfDevices({ ...create, ready: true }, options);
  await room.pass(4);
  room.ada.tap("hard");
  room.ada.session.end();
  return room;
}

describe("a game that no other person waits for", () => {
  test.each([{ seats: 1 }, { partner: "Twin" }])(
    "%j pauses at a drop, is not listed, and goes on 59 minutes later",
    async (create) => {
      const { join, pass, server, restart } = await dropped(create);
      await restart();
      await pass(59 * 60);
      expect(await server().game.directory.list()).toEqual([]);
      const back = await join("Ada");
      expect([back.room.paused, back.boards[0].pieces]).toEqual([true, 1]);
      back.say({ type: "pause", paused: false });
      await pass(4);
      back.tap("hard");
      await pass(1);
      expect([back.room.phase, back.boards[0].pieces]).toEqual(["playing", 2]);
    },
  );

  test("ends after an hour", async () => {
    const { watch, pass } = await dropped();
    await pass(60 * 60 + 1);
    await pass(1);
    expect((await watch("Ada")).room.result.reason).toBe("abandoned");
  });

  test("is kept for only 20 s once someone queues for its seat", async () => {
    const { watch, pass } = await dropped({ partner: "Twin" });
    const cy = await watch("Cy");
    expect(cy.room.seats[0].reclaimMs).toBe(3_600_000);
    cy.say({ type: "line", waiting: true });
    expect(cy.room.seats[0].reclaimMs).toBe(20_000);
    await pass(26);
    await pass(6);
    expect(cy.room.you).toEqual([0]);
  });

  test("makes way for a new room when the server is full, and is stored", async () => {
    const { open, pass, server, code } = await dropped({ seats: 1 }, { limits: { rooms: 1 } });
    const { id } = server().game.directory.get(code).view.match;
    const bob = await open("Bob").ask({ type: "create" });
    await pass(1);
    expect([bob.errors(), server().game.directory.get(code)]).toEqual([[], undefined]);
    expect(await server().game.storage.call("matchSummaries", [id])).toMatchObject([{ reason: "abandoned" }]);
  });
});

test("a guest's game does not keep a watching host out of their own room", async () => {
  const { ada, join, pass, code } = await roomOfDevices({ seats: 1 });
  await ada.ask({ type: "watch", code });
  const bob = await join("Bob");
  bob.say({ type: "ready" });
  await pass(4);
  bob.session.end();
  await pass(21);
  await pass(1);
  expect([ada.room.isHost, ada.room.phase]).toEqual([true, "over"]);
});

test("a duel runs on at a drop, even against a client that calls itself a bot", async () => {
  const { ada, join, server } = await roomOfDevices();
  const bob = await join("Bob", { bot: true });
  server().begin(ada, bob);
  ada.session.end();
  expect(bob.room).toMatchObject({ paused: false, seats: [{ reclaimMs: 20_000 }, {}] });
});

test("a countdown can be paused, by a player alone or by both of a duel", async () => {
  const solo = await roomOfDevices({ seats: 1, ready: true });
  const duel = await roomOfDevices();
  const bob = await duel.join("Bob");
  for (const player of [duel.ada, bob]) player.say({ type: "ready" });
  for (const player of [solo.ada, duel.ada]) player.say({ type: "pause", paused: true });
  expect([solo.ada.room.paused, bob.room.paused]).toEqual([true, false]);
  bob.say({ type: "pause", paused: true });
  for (const { ada, pass } of [solo, duel]) {
    await pass(10);
    expect([ada.room.phase, ada.room.paused, ada.all("state").at(-1).frame]).toEqual(["playing", true, 0]);
    ada.say({ type: "pause", paused: false });
    await pass(4);
    expect([ada.room.phase, ada.room.paused]).toEqual(["playing", false]);
  }
});
