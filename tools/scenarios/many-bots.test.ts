import { Bot, botLevel, hasOpponent, search } from "@wellduel/bot";
import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";

/** Its bots are fast, and think one piece ahead. Those that `stacks` never move sideways, and soon top out. */
function quickWorld({ stacks = false } = {}) {
  const [bots, errors] = [new Set(), []];
  function startBot(entry) {
    const think = (position, reply) =>
      world.clock.after(0, () => reply(search(position, botLevel(1).search).slice(stacks ? -1 : 0)));
    const bot = new Bot({
      ...{ dial: world.route({ roundTripMs: 0 }).dial, clock: world.clock, draw: world.draw, name: "Bot" },
      ...{ level: { piecesPerSecond: 15, slipPercent: 0 }, thinker: { think } },
      onChange: (message) => message?.type === "error" && errors.push(message.code),
    });
    bot.start(entry);
    bots.add(bot);
    return () => bots.delete(bot) && bot.stop();
  }
  const world = new World(2, {
    bots: { nameOf: () => "Bot", start: (_, token) => startBot({ type: "resume", token }) },
  });
  const { client: host } = world.person("Ada", { roundTripMs: 0 }, { greeting: { echo: false } });
  async function create(room) {
    host.enter({ type: "create", ...room });
    await world.until(() => host.room);
    await world.run(5);
  }
  return { world, host, bots, errors, create, startBot };
}

test("bots finish a race, and leave a pause to the host", async () => {
  const { world, host, errors, create } = quickWorld();
  await create({ seats: 3, bots: [1, 1, 1], settings: { mode: "sprint" } });
  await world.until(() => host.room.phase === "playing");
  host.send({ type: "pause", paused: true });
  await world.run(60);
  expect(host.room.paused).toBe(true);
  host.send({ type: "pause", paused: false });
  await world.until(() => host.room.result);
  expect([host.room.result.players.map(({ lines }) => lines >= 40), errors]).toEqual([[true, true, true], []]);
});

test("a bot that joins during a match is ready for the next, and plays it in its team", async () => {
  const { world, host, errors, create, startBot } = quickWorld({ stacks: true });
  await create({ seats: 4, bots: [1, 1], settings: { teams: 2 } });
  for (const type of ["ready", "start"]) host.send({ type });
  await world.until(() => host.room.phase === "countdown");
  startBot({ type: "join", code: host.room.code });
  await world.run(10);
  expect(host.room.seats[3]).toMatchObject({ ready: true, team: 1 });
  await world.until(() => host.room.result);
  await world.run(10);
  host.send({ type: "ready" });
  await world.until(() => host.game.confirmed.smallBoards[3]?.pieces > 1);
  expect(errors).toEqual([]);
});

test.each([
  ["watches", 4],
  ["has a seat and is never ready", 6],
])("the server's bots stop after five matches while a forgotten tab %s", async (_, seats) => {
  const { world, host, bots, create, startBot } = quickWorld({ stacks: true });
  await create({ seats, bots: seats === 4 ? [1, 1, 1, 1] : [1, 1] });
  // Bots from elsewhere count as people towards a start.
  const guests = seats === 4 ? 0 : 2;
  for (let count = 0; count < guests; count++) startBot({ type: "join", code: host.room.code });
  const matches = new Set();
  world.actors.add(() => host.room.result && matches.add(host.room.result.match));
  await world.until(() => bots.size === guests, 3 * 3600);
  expect(matches.size).toBe(5);
});

test("among bots, other changes to the room do not put off the rematch", async () => {
  const { world, host, create } = quickWorld({ stacks: true });
  await create({ seats: 4, bots: [1, 1, 1, 1], settings: { teams: 2 } });
  await world.until(() => host.room.result);
  await world.run(4 * 60);
  host.send({ type: "shuffle" });
  await world.until(() => host.room.phase === "countdown", 70);
});

test("a bot from elsewhere stays in a room of many seats while any person does", () => {
  const [bot, ada] = [{ bot: true }, {}];
  const rooms = [
    { seats: [bot, ada, null] },
    { seats: [bot, null, null], watchingHost: ada },
    { seats: [bot, bot, bot] },
    { seats: [bot, bot] },
    { seats: [bot, null], watchingHost: ada },
  ];
  expect(rooms.map(hasOpponent)).toEqual([true, true, false, true, false]);
});
