import { describe, expect, test } from "vitest";
import { SimulatedPlayer } from "../simulator/player.ts";
import { World } from "../simulator/world.ts";
import { device, lobbyOfTwo, matchOfTwo, memoryStore } from "./testing/device.ts";

const TOP_OUT = Array(5).fill("Space");
async function topOut(player) {
  while (player.app.client.isPlaying) await player.press(...TOP_OUT);
}

describe("invites", () => {
  test("opening one and saying ready is all that it takes to play", async () => {
    const { ada, bob } = await lobbyOfTwo();
    expect(ada.screen().invite.url).toBe(`http://game.example/r/${ada.app.client.room.code}`);
    await ada.use("main");
    await bob.use("main");
    expect(bob.screen().panels).toMatchObject([
      { name: "Bob", own: true, banner: "3" },
      { name: "Ada", own: false },
    ]);
  });

  test("a third person watches, and is told why", async () => {
    const { world, address } = await matchOfTwo();
    const cy = await device(world, { address });
    expect([cy.screen().caption, cy.notice()]).toEqual([
      expect.stringMatching(/^Watching/),
      "Both seats are taken, so you are watching.",
    ]);
  });

  test("a dead one leads to the menu, with the error in the player's language", async () => {
    const lost = await device(new World(1), { address: { code: "K7QX2" }, locales: ["fr", "zh-Hans-CN"] });
    expect([lost.screen().kind, lost.notice()]).toEqual(["home", expect.stringContaining("没有房间“K7QX2”")]);
  });

  test.each([
    (code) => ` ${code.toLowerCase()} `,
    (code) => [...code].join(" "),
    (code) => `http://game.example/r/${code}/`,
  ])("the code field takes a code as people give it (%#)", async (typed) => {
    const { world, address } = await lobbyOfTwo();
    const cy = await device(world);
    await cy.use("code", typed(address.code));
    expect(cy.app.client.room.code).toBe(address.code);
  });
});

describe("a lost connection", () => {
  test("shows as reconnecting to the player and as a countdown to the opponent, then mends itself", async () => {
    const { world, ada, bob } = await matchOfTwo();
    ada.route.reset();
    ada.route.blackHole = true;
    await world.run(150);
    expect([ada.notice(), bob.screen().panels[1].banner]).toEqual(["Connection lost. Reconnecting…", "Dropped: 18 s"]);
    ada.route.blackHole = false;
    await world.until(() => ada.app.client.game.prediction);
    await world.run(120);
    for (const each of [ada, bob])
      expect(each.screen().panels).toMatchObject(Array(2).fill({ banner: null, ping: "20 ms" }));
  });

  test("for too long, ends in watching the result, with the reason", async () => {
    const { world, ada, bob } = await matchOfTwo();
    ada.route.blackHole = true;
    await world.run(31 * 60);
    expect(bob.screen().dialog).toMatchObject({ title: "Bob wins", lines: ["Ada lost the connection."] });
    ada.route.blackHole = false;
    await world.until(() => ada.app.client.room?.result);
    expect([ada.notice(), ada.seat.held, ada.screen().dialog.title]).toEqual([
      expect.stringMatching(/away too long/),
      null,
      "Bob wins",
    ]);
  });

  test("for too long in a lobby, ends in the same room", async () => {
    const { world, ada, address } = await lobbyOfTwo();
    ada.route.blackHole = true;
    await world.run(40 * 60);
    ada.route.blackHole = false;
    await world.run(15 * 60);
    expect(ada.app.client).toMatchObject({ status: "online", room: { code: address.code, you: [0] } });
  });

  test("leaving during a long stall does not keep the next room from opening", async () => {
    const { world, ada } = await matchOfTwo();
    ada.route.stall("both", 6500);
    await world.run(380);
    ada.app.rooms.leave();
    await world.run(120);
    await ada.use("solo");
    expect(ada.screen().kind).toBe("lobby");
  });

  test("a second window takes the seat, and the first stops for good", async () => {
    const { world, ada, address } = await matchOfTwo();
    const again = await device(world, { address, seat: { ...ada.seat } });
    await world.run(20 * 60);
    expect(ada.screen().dialog.lines).toEqual([expect.stringMatching(/reclaimed from another window/)]);
    expect([again.app.client.status, again.app.client.room.you]).toEqual(["online", [0]]);
  });

  test("a saved seat that is gone does not stand in the way of its invite", async () => {
    const { world, bob, address } = await lobbyOfTwo();
    const seat = { ...bob.seat };
    await bob.use("leave");
    const again = await device(world, { address, seat });
    expect([again.app.client.room.you, again.notice()]).toEqual([[1], null]);
  });
});

test("a tab that is hidden for 5 minutes stays connected, and its board follows the server's clock", async () => {
  const { world, ada, match } = await matchOfTwo();
  ada.app.keyboard.press("ArrowDown");
  ada.app.setHidden(true);
  world.actors.delete(ada.tick);
  await world.run(120);
  expect(match.boards[0].motion.held).toEqual([]);
  expect(match.boards[0].frame).toBeGreaterThanOrEqual(120);
  await world.run(5 * 3600);
  expect(ada.app.client).toMatchObject({ status: "online", room: { you: [0], seats: [{ connected: true }, {}] } });
});

test("a direction held through the countdown starts with the match", async () => {
  const { world, ada, bob } = await lobbyOfTwo();
  for (const each of [ada, bob]) await each.use("main");
  ada.app.keyboard.press("ArrowLeft");
  await world.run(210);
  expect(Math.min(...bob.screen().panels[1].picture.piece.map(({ x }) => x))).toBe(0);
});

describe("pausing and quitting", () => {
  test("P asks the opponent, and their P agrees; the boards are hidden until the countdown", async () => {
    const { ada, bob } = await matchOfTwo();
    await ada.press("Space", "KeyP");
    expect([bob.notice(), bob.screen().dialog]).toEqual(["Ada asks to pause. Press P to agree.", null]);
    await bob.press("KeyP");
    expect(ada.screen()).toMatchObject({
      dialog: { id: "pause" },
      panels: Array(2).fill({ picture: { stack: [], piece: [], next: [] } }),
    });
    await bob.press("KeyP");
    expect(ada.screen().panels[0]).toMatchObject({ banner: "3", picture: { stack: { length: 4 } } });
  });

  test("Space pauses where there is no hard drop", async () => {
    const world = new World(1);
    const ada = await device(world);
    await ada.use("solo");
    await ada.use("rules");
    await world.begin(ada.app.client);
    await ada.press("Space");
    expect([ada.app.client.room.rules, ada.screen().dialog.id]).toEqual(["classic", "pause"]);
  });

  test("Esc in a solo countdown holds the game, and staying resumes it", async () => {
    const world = new World(1);
    const ada = await device(world);
    for (const id of ["solo", "main"]) await ada.use(id);
    await ada.press("Escape");
    await world.run(600);
    expect(ada.screen()).toMatchObject({ clock: "0:00", dialog: { id: "confirmQuit" } });
    await ada.use("stay");
    expect(ada.screen()).toMatchObject({ dialog: null, panels: [{ banner: "3" }] });
  });

  test("Esc asks first in a match, and Esc again plays on", async () => {
    const { ada, bob } = await matchOfTwo();
    await ada.press("Escape");
    expect(ada.screen().dialog).toMatchObject({ id: "confirmQuit", lines: ["Leaving counts as a loss."] });
    await ada.press("Escape");
    expect(ada.screen().dialog).toBeNull();
    await ada.press("Escape");
    await ada.use("leave");
    expect([ada.screen().kind, bob.screen().dialog.lines]).toEqual(["home", ["Ada left the match."]]);
  });
});

test("the result names the winner and the reason, with each player's rates", async () => {
  const { world, ada, bob } = await matchOfTwo();
  await world.run(120);
  await topOut(ada);
  const { frames, players } = bob.app.client.room.result;
  expect(bob.screen().dialog).toMatchObject({ title: "Bob wins", lines: ["Ada topped out."] });
  expect(bob.screen().dialog.table).toEqual([
    ["", "Bob", "Ada"],
    ["Wins", "1", "0"],
    ["Pieces/s", "0.00", ((players[0].pieces * 60) / frames).toFixed(2)],
    ["Attack/min", "0.0", "0.0"],
    ["Lines", "0", "0"],
    ["Score", "0", String(players[0].score)],
    ["Time", expect.stringMatching(/^0:02\.\d\d$/), expect.stringMatching(/^0:02\.\d\d$/)],
  ]);
  // A drop that was already on its way is swallowed, so that it presses no button.
  expect(ada.app.keyboard.press("Space")).toBe(true);
  await world.run(60);
  expect(ada.app.keyboard.press("Space")).toBe(false);
});

describe("what a device keeps", () => {
  test("a sprint's best is set only by finishing, lasts across runs, and is not lost to a slower one", async () => {
    const world = new World(2);
    const store = memoryStore();
    const ada = await device(world, { store });
    await ada.use("solo");
    await ada.use("mode");
    await world.begin(ada.app.client);
    await topOut(ada);
    expect(ada.screen().dialog).toMatchObject({ title: "Game over", lines: ["The stack reached the top."] });

    const player = new SimulatedPlayer(ada.app.client, world.draw);
    async function sprint(idleFrames) {
      await ada.press("KeyR");
      await world.run(idleFrames);
      world.actors.add(player.act);
      await world.until(() => ada.app.client.room.result, 20_000);
      world.actors.delete(player.act);
      return ada.screen().dialog;
    }
    const first = await sprint(0);
    expect(first).toMatchObject({ title: "Finished", lines: ["The goal was reached.", "A new personal best!"] });
    const best = `Personal best: ${first.table.at(-1)[1]}`;
    expect((await sprint(1100)).lines[1]).toBe(best);

    const later = await device(world, { store });
    await later.use("solo");
    await later.use("mode");
    expect(later.screen().status).toBe(best);
  });

  test("a switch of language, a name and handling apply at once and are kept", async () => {
    const world = new World(1);
    const store = memoryStore();
    const ada = await device(world, { store });
    await ada.use("name", " Ada\u202e ");
    await ada.use("options");
    for (const id of ["language", "das", "back", "solo"]) await ada.use(id);
    const match = await world.begin(ada.app.client);
    expect([match.boards[0].motion.handling.das, ada.screen().panels[0].name]).toEqual([11, "Ada"]);
    expect((await device(world, { store })).control("solo").label).toBe("单人游戏");
  });

  test("echo can be switched off", async () => {
    const { ada, bob } = await matchOfTwo({ store: memoryStore({ preferences: '{"echo":false}' }) });
    await ada.press("Space");
    expect([ada.app.client.game.prediction, bob.app.client.game.boards[0].pieces]).toEqual([null, 1]);
  });

  test("wrong fields fall back one by one, and unknown ones are kept", async () => {
    const store = memoryStore({ preferences: '\ufeff{\r\n"name":"Ada","das":99,"language":7,"hat":"red"}\r\n' });
    const ada = await device(new World(1), { store });
    expect(ada.app.preferences).toMatchObject({ name: "Ada", das: 10, language: null });
    await ada.use("language");
    expect(JSON.parse(store.texts.preferences)).toMatchObject({
      format: 1,
      name: "Ada",
      hat: "red",
      language: "zh-CN",
    });
  });

  test("text that is not JSON is set aside, with a message", async () => {
    const store = memoryStore({ bests: '{"modern/sprint/1": 30' });
    const ada = await device(new World(1), { store });
    expect([ada.notice(), store.texts["bests.damaged"]]).toEqual([
      expect.stringContaining('"bests" is not valid JSON'),
      '{"modern/sprint/1": 30',
    ]);
  });

  test("a store that cannot be written is reported, and the change still applies", async () => {
    const write = () => {
      throw new Error("full");
    };
    const ada = await device(new World(1), { store: { read: () => null, write } });
    await ada.use("name", "Ada");
    expect([ada.app.account.name, ada.notice()]).toEqual(["Ada", expect.stringMatching(/^Could not save/)]);
  });
});
