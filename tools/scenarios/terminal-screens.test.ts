import { readFileSync } from "node:fs";
import { screenOf } from "@wellduel/client-core";
import { Playback } from "@wellduel/client-core/playback";
import { describe, expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, matchOfTwo, memoryStore } from "./testing/device.ts";
import { DOWN, ENTER, LEFT, RIGHT, terminalIn } from "./testing/terminal.ts";

const lastLine = (text) => text.split("\n").at(-1).trim();

describe("the options", () => {
  async function atDas(das) {
    const terminal = await terminalIn(new World(1), { store: memoryStore({ preferences: JSON.stringify({ das }) }) });
    terminal.client.app.navigation.openOptions("game");
    await terminal.type(DOWN.repeat(3));
    return { ...terminal, das: () => terminal.client.app.preferences.das };
  }

  test("DAS and ARR are marked as having no effect until the terminal offers releases", async () => {
    const { type, text } = await atDas(10);
    expect(await text()).toMatch(/DAS.*10 f · no effect.*\n.*ARR.*2 f · no effect[\s\S]*need key releases/);
    await type("\x1b[?0u");
    expect(await text()).not.toMatch(/no effect|releases/);
  });

  test("an arrow stops at the end of a range and is not offered there, while Enter goes round", async () => {
    const { type, text, das } = await atDas(29);
    await type(RIGHT + RIGHT);
    expect([das(), await text()]).toEqual([30, expect.stringMatching(/< 30 f[^>\n]*\n/)]);
    await type(ENTER + LEFT);
    expect(das()).toBe(1);
  });

  test("a number is typed, and a wrong one is refused with its range", async () => {
    const { type, text, das } = await atDas(10);
    await type("x255\x7f");
    expect([das(), await text()]).toEqual([10, expect.stringContaining("(1-30) 25_")]);
    await type(`${ENTER}31${ENTER}`);
    expect([das(), lastLine(await text())]).toEqual([25, expect.stringMatching(/^Type 1 to 30 frames/)]);
    await type(`125 ms${DOWN}`);
    expect(das()).toBe(7.5);
  });
});

test("a replay shows its length and progress, its clock ends at its length, and its speed stops at 8×", async () => {
  const world = new World(1);
  const { client, type, text } = await terminalIn(world);
  const bytes = readFileSync(new URL("../fixtures/format-1/modern.json.gz", import.meta.url));
  const playback = await Playback.open(bytes, world.clock);
  client.app.replays.openStandalone(playback);
  await type(" ");
  const screen = () => screenOf(client.app);
  screen().timeline.seek(playback.frames / 2);
  for (let count = 0; count < 4; count++) screen().speed.step(1);
  await type("");
  expect(await text()).toContain(screen().length);
  expect(lastLine(await text())).toMatch(/^\[#{6}-{7}\] .* 8× .*T Play from here .*Esc Back$/);
  screen().timeline.seek(playback.frames);
  expect(screen().clock).toBe(screen().length);
});

test.each(["en", "zh-CN"])("a spectator's footer drops whole facts, in %s", async (locale) => {
  const { world, address } = await matchOfTwo();
  const { text, client } = await terminalIn(world, { address: { ...address, watch: true }, locales: [locale] });
  await world.run(70);
  const { caption } = screenOf(client.app);
  const footer = lastLine(await text()).split(" · ");
  expect(footer[0]).toContain("Enter");
  expect(caption.split(" · ")).toContain(footer.at(-1));
});

describe("in a small window", () => {
  async function duel(columns, rows) {
    const world = new World(1);
    const ada = await device(world, { name: "Ada" });
    await ada.use("create");
    const terminal = await terminalIn(world, { address: { code: ada.app.client.room.code }, depth: 1 });
    await terminal.type("\x1b[?0u");
    await world.begin(ada.app.client, terminal.client.app.client);
    terminal.resize(columns, rows);
    return { ada, ...terminal };
  }

  test.each([
    [80, 22, [20, 20]],
    [70, 22, [20, 20]],
    [52, 23, [20, 10]],
    [40, 22, [20]],
  ])("%i×%i shows the player's whole board, and wells of %j columns", async (columns, rows, widths) => {
    const { type, text } = await duel(columns, rows);
    await type("\x1b[32u\x1b[32;1:3u");
    const lines = (await text()).split("\n");
    expect(lines[21].match(/└─+┘/g).map(({ length }) => length - 2)).toEqual(widths);
    expect(lines.filter((line) => line.includes("│"))).toHaveLength(20);
    expect(lines[20]).toMatch(/│[ .]*\[\]/);
    expect(lines.join("\n")).toMatch(/Hold.*Next/);
  });

  test("40×22 shows the whole chat, and every button of the result", async () => {
    const { ada, client, type, text } = await duel(40, 22);
    await type("\x1b[116u");
    await type("hello");
    expect(await text()).toMatch(/│ > hello_ +│/);
    await type(ENTER);
    while (ada.app.client.isPlaying) await ada.press("Space");
    const { title, actions } = screenOf(client.app).dialog;
    for (const words of [title, ...actions.map(({ label }) => `[ ${label} ]`)]) expect(await text()).toContain(words);
  });
});
