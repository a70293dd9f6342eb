import { withManySeats } from "@wellduel/client-core/many-seats-lobby";
import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { worldWithBots } from "./testing/bots.ts";
import { device } from "./testing/device.ts";

const controlsIn = (value) =>
  typeof value !== "object" || value === null
    ? []
    : value.kind && value.id
      ? [value]
      : Object.values(value).flatMap(controlsIn);

/** A device whose lobby is the whole one, as a client draws it. */
async function person(world, name, code = null, options = {}) {
  const base = await device(world, { name, address: { code, watch: false }, ...options });
  const screen = () => (base.screen().kind === "lobby" ? withManySeats(base.app, base.screen()) : base.screen());
  const control = (id) => controlsIn(screen().dialog ?? screen()).find((each) => each.id === id);
  async function run(step) {
    step();
    await world.run(35);
  }
  return {
    ...base,
    screen,
    control,
    room: () => base.app.client.room,
    names: () => screen().players.groups.map(({ rows }) => rows.map(({ name }) => name)),
    use: (id, by = 1) => run(() => (control(id).run ?? control(id).step)(by)),
    type: (id, text) => run(() => control(id).entry.submit(text)),
    manage: (name) =>
      run(() =>
        screen()
          .players.groups.flatMap(({ rows }) => rows)
          .find((row) => row.name === name)
          .manage.run(),
      ),
  };
}

async function roomOf(names, seats, world = new World(5)) {
  const host = await person(world, names[0]);
  await host.use("create");
  await host.type("seats", String(seats));
  const join = (name) => person(world, name, host.room().code);
  const people = [host];
  for (const name of names.slice(1)) people.push(await join(name));
  return { world, people, join };
}

const idsOf = (controls) => controls.map(({ id }) => id);
const statuses = (people) => people.map((each) => each.screen().status);

async function topOut(world, loser) {
  await world.until(() => loser.room().phase === "playing");
  while (loser.app.client.isPlaying) await loser.press("Space");
  await world.run(30);
}

test("a duel's lobby has only Seats more, and a solo game, a shared keyboard and an older server not even that", async () => {
  const { world, people } = await roomOf(["Ada"], 2);
  const [ada] = people;
  const duel = ["rules", "seats", "firstTo", "public", "level", "preview", "hold", "garbage-0", "garbage-1"];
  expect([idsOf(ada.screen().settings), ada.screen().players]).toEqual([duel, null]);
  await ada.use("seats");
  expect(idsOf(ada.screen().settings).join(" ")).toBe("rules seats mode teams firstTo public level preview hold bots");
  ada.app.client.features = [];
  expect(ada.control("seats")).toBeUndefined();
  for (const game of ["solo", "shared"]) {
    const bob = await person(world, "Bob");
    await bob.use(game);
    expect(bob.control("seats")).toBeUndefined();
  }
});

test("each person is told what the start waits for, and who would sit out", async () => {
  const { world, people, join } = await roomOf(["Ada"], 100);
  const [ada] = people;
  expect([ada.screen().status, ada.screen().players.summary]).toEqual([
    "Waiting for players. Send them the link, or add bots.",
    "0 of 1 ready · 99 free seats",
  ]);
  const [bob, cy, di, fan] = [await join("Bob"), await join("Cy"), await join("Di"), await join("Fan")];
  await fan.use("stand");
  await ada.use("start");
  expect([ada.notice(), ada.room().seats[0].ready]).toEqual(["A match needs two players who are ready.", false]);

  await bob.use("main");
  expect(statuses([ada, bob, cy, fan])).toEqual([
    "If you start now, Cy and 1 other will sit out.",
    "A match needs two players who are ready.",
    "Press Ready to play in the next match.",
    "You are watching. The match starts when the players are ready.",
  ]);
  await cy.use("main");
  expect(bob.screen().status).toBe("Waiting for the host to start, or for most players to be ready.");
  await ada.use("main");
  await world.run(120);
  expect(statuses([ada, di])).toEqual([
    "Starting in 13 s, without Di.",
    "Starting in 13 s. Press Ready, or you will sit out.",
  ]);
  await ada.use("start");
  expect([ada.screen().kind, ada.notice(), di.notice()]).toEqual([
    "match",
    null,
    "You were not ready, so you sit this match out.",
  ]);
});

test.each([3, 4])("Start readies a seated host, and starts a room of %i seats with no error", async (seats) => {
  const [ada, bob, cy] = (await roomOf(["Ada", "Bob", "Cy"], seats)).people;
  for (const each of [bob, cy]) await each.use("main");
  await ada.use("start");
  expect([ada.app.client.isPlaying, ada.notice()]).toEqual([true, null]);
});

test("a host who watches starts the others", async () => {
  const [ada, bob, cy] = (await roomOf(["Ada", "Bob", "Cy", "Di", "Ed"], 6)).people;
  await ada.use("stand");
  await bob.use("main");
  expect(ada.screen().status).toBe("A match needs two players who are ready.");
  await cy.use("main");
  await ada.use("start");
  expect([bob, cy, ada].map(({ app }) => app.client.isPlaying)).toEqual([true, true, false]);
});

test("teams are chosen, assigned and shuffled, and each player comes first in their own", async () => {
  const { world, people } = await roomOf(["Ada", "Bob", "Cy", "Di"], 20);
  const [ada, bob, cy, di] = people;
  await ada.use("teams");
  expect(di.names()).toEqual([
    ["Ada", "Cy"],
    ["Di", "Bob"],
  ]);
  await bob.use("join-0");
  await ada.manage("Di");
  await ada.use("team", -1);
  expect(idsOf(ada.screen().dialog.actions)).toEqual(["back", "move", "host", "remove"]);
  await ada.use("back");
  expect([ada.screen().status, cy.control("shuffle"), cy.screen().players.groups[0].rows[1].manage]).toEqual([
    "Everyone is in one team. A match needs two.",
    undefined,
    null,
  ]);
  await ada.use("shuffle");
  expect(ada.screen().players.groups.map(({ team, summary }) => [team.name, summary])).toEqual([
    ["Blue team", "2 players"],
    ["Orange team", "2 players"],
  ]);
  expect((await device(world)).screen().rooms).toMatchObject([
    { players: "Ada and 3 others", detail: "4 of 20 · Teams · Waiting · Modern" },
  ]);
});

test("the host gives anyone a handicap, from either list, but not in a race", async () => {
  const [ada, bob] = (await roomOf(["Ada", "Bob", "Cy"], 5)).people;
  await ada.manage("Ada");
  await ada.type("handicap", "50");
  await ada.use("back");
  ada.screen().people.rows[1].actions[0].run();
  await ada.use("handicap");
  await ada.use("back");
  expect(bob.names()).toEqual([["Bob", "×0.5 Ada", "×1.25 Cy"]]);
  await ada.use("mode");
  await ada.manage("Bob");
  expect([ada.screen().dialog.choices, bob.control("teams")]).toEqual([[], undefined]);
});

test("a latecomer is seated for the next match, and the one after is offered the queue", async () => {
  const { people, join } = await roomOf(["Ada", "Bob"], 3);
  const [ada, bob] = people;
  await bob.use("main");
  await ada.use("start");
  const [cy, di] = [await join("Cy"), await join("Di")];
  expect([cy, di].map((each) => [each.notice(), each.screen().seatQueue.label])).toEqual([
    ["A match is on. You have a seat, and can play in the next.", "Ready"],
    ["Every seat is taken, so you are watching. You can queue for one.", "Queue for a seat"],
  ]);
  const [playing, late] = ada.screen().chat.people;
  expect([playing, late].map(({ role, actions }) => [role, actions.length])).toEqual([
    ["playing", 2],
    ["sitting out", 2],
  ]);
  late.actions[0].run();
  expect(idsOf(ada.screen().dialog.actions)).toEqual(["back", "move", "host", "remove"]);
});

test("one who sat out is told of their time limit in the lobby, and a host who is out can remove a player", async () => {
  const { world, people, join } = await roomOf(["Ada", "Bob", "Cy", "Di"], 4);
  const [ada, bob, cy, di] = people;
  for (const each of [bob, cy]) await each.use("main");
  await ada.use("start");
  await (await join("Ed")).use("main");
  await topOut(world, ada);
  ada.screen().chat.people[0].actions[0].run();
  expect(idsOf(ada.screen().dialog.actions)).toEqual(["back", "host", "remove"]);
  await topOut(world, bob);
  await di.use("lobby");
  expect(di.screen().status).toMatch(/^Be ready within \d+ s/);
});

test("a series of teams goes on by itself with seats free, but not for one who sat out", async () => {
  const { world, people } = await roomOf(["Ada", "Bob", "Cy"], 8);
  const [ada, bob, cy] = people;
  await ada.use("teams");
  await ada.type("firstTo", "2");
  await bob.use("main");
  await ada.use("start");
  await topOut(world, bob);
  expect([ada, cy].map(({ app }) => app.readiness.nextGameInMs !== null)).toEqual([true, false]);
  await cy.use("lobby");
  expect(cy.screen().players.groups[0].summary).toBe("2 players · 1 win");
  await cy.use("main");
  await world.until(() => cy.app.client.isPlaying, 6 * 60);
});

test("bots fill the seats up to the server's limit, change level together, and go one by one or all at once", async () => {
  const { world, running } = worldWithBots({ limits: { bots: 4 } });
  const [ada] = (await roomOf(["Ada"], 10, world)).people;
  await ada.use("fill");
  expect([running.size, ada.notice()]).toEqual([3, "No more bots can be added: the server's limit is 3."]);
  await ada.use("bots");
  expect(ada.names()).toEqual([["Ada", ...[2, 3, 4].map((number) => `#${number} [BOT] Level 3`)]]);
  await ada.manage("#2 [BOT] Level 3");
  await ada.use("remove");
  expect([running.size, ada.screen().dialog]).toEqual([2, null]);
  await ada.use("noBots");
  expect([running.size, idsOf(ada.screen().players.actions)]).toEqual([0, ["bot", "fill"]]);
});

test("offline, the title screen leads to a lobby of many bots, and Start plays them", async () => {
  const ada = await person(worldWithBots().world, "Ada", null, { serverUrl: null });
  await ada.use("manyBots");
  expect([ada.screen().title, ada.screen().players.summary]).toEqual(["Play many bots", "7 of 8 ready"]);
  await ada.use("start");
  expect([ada.app.client.isPlaying, ada.notice()]).toEqual([true, null]);
});

test("from the result, the host starts the next match with one press once the others are ready", async () => {
  const { world, people } = await roomOf(["Ada", "Bob"], 5);
  const [ada, bob] = people;
  await bob.use("main");
  await ada.use("start");
  await topOut(world, bob);
  expect(ada.control("start")).toBeUndefined();
  await bob.use("main");
  await ada.use("start");
  expect([ada.app.client.isPlaying, ada.notice()]).toEqual([true, null]);
});
