import { describe, expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, memoryStore, platformIn } from "./testing/device.ts";
import { DOWN, ENTER, LEFT, playing, RIGHT, SHARED, SOLO, terminalIn, UP } from "./testing/terminal.ts";

const columns = ({ piece }) => piece.cells.map(([x]) => x);
const left = (board) => Math.min(...columns(board));

describe("without key releases", () => {
  test("one event is one step, Shift slides, and the game says so once", async () => {
    const { world, type, board, text, writes } = await playing(SOLO);
    expect(await text()).toContain("No key releases here");
    const start = left(board());
    await type(LEFT, 30);
    expect(left(board())).toBe(start - 1);
    await type("\x1b[1;2D\x1b[1;2B", 1);
    expect([left(board()), Math.min(...board().piece.cells.map(([, y]) => y)), board().pieces]).toEqual([0, 0, 0]);
    await world.run(400);
    writes.length = 0;
    await type("r", 100);
    expect([board().pieces, writes.join("").includes("releases")]).toEqual([0, false]);
  });

  test("Space held for 2 s is not a tower of pieces", async () => {
    const { type, board } = await playing(SOLO);
    await type(" ", 40);
    for (let repeats = 0; repeats < 40; repeats++) await type(" ", 2);
    expect(board().pieces).toBe(2);
  });

  test("a held soft drop never locks a classic piece", async () => {
    const { type, board } = await playing(SOLO, { store: memoryStore({ preferences: '{"rules":"classic"}' }) });
    for (let repeats = 0; repeats < 30; repeats++) await type(DOWN, 2);
    expect(board().pieces).toBe(0);
    await type("", 7);
    await type(DOWN, 1);
    expect(board().pieces).toBe(1);
  });

  test("a Russian letter plays its key, and a letter that does nothing says what to do", async () => {
    const { type, board, text } = await playing(SOLO);
    await type("с");
    expect([board().hold, await text()]).toEqual([expect.anything(), expect.not.stringContaining("layout")]);
    await type("ც");
    expect(await text()).toContain("switch to a Latin layout");
  });

  test("two at one keyboard each step their own piece", async () => {
    const { type, board } = await playing(SHARED);
    const start = left(board());
    await type(`aa${RIGHT}`);
    expect([left(board(0)), left(board(1))]).toEqual([start - 2, start + 1]);
    await type(ENTER);
    expect([board(0).pieces, board(1).pieces]).toEqual([0, 1]);
  });
});

describe("with key releases", () => {
  test("both players hold a key at once, and a turn does not stop a slide", async () => {
    const { type, board, text } = await playing(SHARED, { releases: true });
    expect(await text()).not.toContain("releases");
    await type(`\x1b[97u${RIGHT}`, 3);
    await type("\x1b[119u\x1b[119;1:3u", 30);
    expect([left(board(0)), Math.max(...columns(board(1)))]).toEqual([0, 9]);
  });

  test("Left with Num Lock is one step, whichever byte it is split at, if the rest comes two frames later", async () => {
    const { type, board } = await playing(SOLO, { releases: true });
    const start = left(board());
    const press = "\x1b[1;129D\x1b[1;129:3D";
    for (let split = 1; split < press.length; split++) {
      await type(press.slice(0, split), 2);
      await type(press.slice(split));
      expect(left(board()), `split at ${split}`).toBe(start - 1);
      await type(`${RIGHT}\x1b[1;1:3C`);
      expect(left(board())).toBe(start);
    }
  });

  test("losing focus releases every key", async () => {
    const { type, board } = await playing(SOLO, { releases: true });
    const start = left(board());
    await type(`${LEFT}\x1b[O`, 30);
    expect(left(board())).toBe(start - 1);
  });

  test("the keyboard mode is undone before the screen is", async () => {
    const { client, writes } = await playing(SOLO, { releases: true });
    client.stop();
    const modes = ["[?1049h", "[>15u", "[<u", "[?1049l"];
    expect(writes.join("").match(/\[(\?1049[hl]|>15u|<u)/g)).toEqual(modes);
  });
});

describe("output", () => {
  test.each([24, 8, 4, 1])("at a depth of %i bits, one step is one small write that clears nothing", async (depth) => {
    const { world, type, writes } = await playing(SOLO, { depth });
    await world.run(250);
    for (const key of [LEFT, RIGHT, RIGHT]) {
      writes.length = 0;
      await type(key, 6);
      expect(writes).toHaveLength(1);
      expect(writes[0].length).toBeLessThan(300);
      expect(writes[0]).not.toMatch(/\[\d*[JK]/);
    }
  });

  test.each([
    [8, /[34]8;2;/],
    [4, /[34]8;/],
    [1, /[[;](3|4|9|10)\d(;\d+)*m/],
  ])("a depth of %i bits gets no colour code that it lacks", async (depth, lacked) => {
    expect((await playing(SOLO, { depth })).writes.join("")).not.toMatch(lacked);
  });

  test("an idle menu writes nothing", async () => {
    const world = new World(1);
    const { writes } = await terminalIn(world);
    writes.length = 0;
    await world.run(1200);
    expect(writes).toEqual([]);
  });

  test("an escape sequence from the server never reaches the terminal", async () => {
    const world = new World(1);
    const ada = await device(world, { name: "EVIL" });
    await ada.use("create");
    const { route, platform } = platformIn(world);
    // This server would remove it, so it is put in on the way, as a hostile one could.
    route.onDown = (text) => text.replaceAll("EVIL", "A\\u001b]0;x\\u0007\\u009b2J\\u202eZ");
    const { text, writes, type } = await terminalIn(world, { dial: platform.dial });
    expect(await text()).toContain("A]0;x2JZ");
    await type(RIGHT + ENTER);
    await ada.use("say", "EVIL");
    expect(await text()).toContain("A]0;x2JZ: A]0;x2JZ");
    await ada.use("main");
    await type(ENTER, 200);
    ada.app.rooms.leave();
    await world.run(10);
    expect(await text()).toContain("A]0;x2JZ left the match");
    // The first write has the client's own question about the background.
    for (const unsafe of ["\x1b]", "\x07", "\x9b", "\u202e"]) expect(writes.slice(1).join("")).not.toContain(unsafe);
  });

  test("wide names move no column of either board", async () => {
    const { text, emulator } = await playing(SHARED, { name: "小明👩‍👩‍👧‍👦一二三四五六七八九十" });
    expect(await text()).toContain("小明");
    for (let y = 2; y < 22; y++) {
      expect([10, 31, 50, 71].map((x) => emulator.buffer.active.getLine(y).getCell(x).getChars()).join("")).toBe(
        "││││",
      );
    }
  });

  test("a window that is too small says what it needs, and is drawn whole when it grows", async () => {
    const { client, window, emulator, text } = await playing(SOLO);
    const before = await text();
    for (const [cols, rows] of [
      [0, 0],
      [40, 10],
      [80, 24],
    ]) {
      Object.assign(window, { columns: cols, rows });
      client.resume();
      if (cols === 40) expect(await text()).toContain("at least 80×24");
    }
    expect([await text(), emulator.cols]).toEqual([before, 80]);
  });
});

test("a name is typed in the menu, in any script", async () => {
  const world = new World(1);
  const { type, client } = await terminalIn(world);
  await type(`\x1b[A小明x\x7f${ENTER}${ENTER}`);
  expect(client.app.client.room.seats[0].name).toBe("小明");
});

test("a key is rebound in the options, its conflict is named, and it plays on the board there", async () => {
  const { type, text, client } = await terminalIn(new World(1));
  await type(`${UP.repeat(5)}${ENTER}${RIGHT}${DOWN.repeat(5)}${ENTER}`);
  expect(await text()).toMatch(/Hard drop +Press a key/);
  await type("z");
  expect(await text()).toMatch(/Hard drop +Space, !Z[\s\S]*Z is also: Rotate left/);
  await type(`\x7f${ENTER};${UP.repeat(5)}${LEFT}${UP.repeat(2)}${ENTER};`);
  expect([
    client.app.preferences.keys.single.hard,
    client.app.navigation.find("handlingBoard").board.view.pieces,
  ]).toEqual([["Space", "Semicolon"], 1]);
});

test("in a match, T opens the chat with every key let go, and a line that comes shows for a while", async () => {
  const world = new World(1);
  const ada = await device(world, { name: "Ada" });
  await ada.use("create");
  const { type, text, board, client } = await terminalIn(world, { address: { code: ada.app.client.room.code } });
  await type("\x1b[?0u");
  const match = await world.begin(ada.app.client, client.app.client);
  await type(`${LEFT}\x1b[116u`);
  await type(`pz 好${ENTER}`);
  expect([ada.screen().chat.lines[0].text, match.boards[1].motion.held, board(1).pieces]).toEqual(["pz 好", [], 0]);
  await ada.use("say", "good luck");
  expect(await text()).toContain("Ada: good luck");
  await type("\x1b[32u", 450);
  expect([board(1).pieces, await text()]).toEqual([1, expect.not.stringContaining("good luck")]);
  await type(`\x1b[116u`);
  await type(UP + ENTER);
  expect([await text(), client.app.chat.lines]).toEqual([
    expect.not.stringContaining("good luck"),
    [expect.objectContaining({ text: "pz 好" })],
  ]);
});
