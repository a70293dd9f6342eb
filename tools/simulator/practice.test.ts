import { Match } from "@wellduel/engine";
import { expect, test } from "vitest";
import { checkReplay, compareLandings, serverLandings } from "./match-log.ts";
import { SimulatedPlayer } from "./player.ts";
import { World } from "./world.ts";

async function alone(create) {
  const world = new World(3);
  const { client } = world.person("Ada", { roundTripMs: 250, jitterMs: 40 });
  await world.seat(client, [], { seats: 1, ...create });
  const player = new SimulatedPlayer(client, world.draw);
  world.actors.add(player.act);
  return { world, client, player, match: await world.begin(client) };
}

test("at 250 ms a dig race misplaces no piece as rows rise, and has 10 at once", async () => {
  const { world, client, player, match } = await alone({ settings: { mode: "dig", goal: 100 } });
  const [board] = match.boards;
  const counts = new Set();
  const onBoard = () => board.stack.rows.filter((row) => row.includes("G")).length;
  world.actors.add(() => counts.add(onBoard() + board.incoming.length));
  await world.until(() => board.garbageCleared >= 6 && onBoard() === 10);
  const shownFaults = client.game.boards[0].faults;
  client.leave();
  await world.until(() => match.result);
  expect(counts).toEqual(new Set([10]));
  // Compact states carry the count.
  expect(shownFaults).toBeGreaterThan(0);
  const { misplaced, compared } = compareLandings(player.shownLandings, serverLandings(match)[0]);
  expect([misplaced, compared > 20]).toEqual([0, true]);
  checkReplay(match);
});

/** Every lock of a practice game in order, those that were later undone included. */
function locksOf({ rules, log }) {
  const match = new Match(rules);
  // Garbage that ends a board is logged as `placed` too, with no new lock.
  const locks = new Set();
  for (const entry of log) {
    match.apply(entry);
    if (entry[0] === "placed") locks.add(match.boards[0].lastLock);
  }
  return [...locks].map(({ cells }) => String(cells));
}

test.each(["modern", "classic"])(
  "in %s free play, garbage, a held undo key and redo misplace no piece",
  async (rules) => {
    const practice = { gravity: true, garbagePerMinute: 30, trainer: false };
    const { world, client, player, match } = await alone({ rules, settings: { practice } });
    const shown = [];
    for (let round = 0; round < 5; round++) {
      await world.run(200 + world.draw(60));
      shown.push(...[...player.shownLandings.values()].map(String));
      // Its last keys are still on their way.
      world.actors.delete(player.act);
      client.game.prediction.batch.flush();
      for (const kind of ["undo", "undo", "undo", "redo"]) {
        client.send({ type: "practice", action: { kind } });
        await world.run(2);
      }
      await world.run(25);
      const { rows, hold, next, pieces } = match.viewFor({ echoes: [] })[0].board;
      expect(client.game.boards[0]).toMatchObject({ rows, hold, next, pieces });
      player.newMatch(client.game.boards[0].pieces);
      world.actors.add(player.act);
    }
    expect(shown).toEqual(locksOf(match));
    expect([shown.length > 25, match.received[0] > 5, match.practice.restores]).toEqual([true, true, 21]);
  },
);
