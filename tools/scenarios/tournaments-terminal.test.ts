import { DEFAULT_PREFERENCES } from "@wellduel/client-core";
import { expect, test } from "vitest";
import { memoryStore } from "./testing/device.ts";
import { DOWN, ENTER, LEFT, RIGHT, terminalIn, UP } from "./testing/terminal.ts";
import { tournamentWorld } from "./testing/tournament.ts";

const [TAB, SHIFT_TAB] = ["\t", "\x1b[Z"];

/** Grace enters last, from a terminal, under the name that it offers. */
async function entered(names, settings, options) {
  const tournament = await tournamentWorld(names, settings);
  const { world, address, request, run, until } = tournament;
  const terminal = await terminalIn(world, { address, request, ...options });
  await until(() => terminal.writes.join("").includes("Grace"));
  async function type(keys) {
    await terminal.type(keys);
    await run(40);
    return terminal.text();
  }
  await type(ENTER);
  return { ...tournament, grace: { ...terminal, type } };
}

test("a called player hears a bell, sees the bracket in ASCII, and gets the window's title back", async () => {
  const store = memoryStore({ preferences: JSON.stringify({ ...DEFAULT_PREFERENCES, ascii: "on" }) });
  const { grace, start, until } = await entered(["Ada", "Bob"], {}, { depth: 1, store });
  await start();
  await until(() => grace.client.app.client.room);
  expect(await grace.type("")).toMatch(/Semi-finals - First to 1[\s\S]*Press Ready within/);
  expect(grace.writes.filter((text) => text === "\x07")).toHaveLength(1);
  expect(grace.writes).toContain("\x1b]2;* Your tournament match is ready\x1b\\");

  const lines = (await grace.type(RIGHT + ENTER)).split("\n");
  expect(lines.slice(6, 10).map((line) => line.trim())).toEqual([
    "+ 1 --------- Called +   + 2 -----------------+",
    "|  2 Bob             |   |  1 Ada             |",
    "|  3*Grace           +---+    Winner of 1     |",
    "+--------------------+   +--------------------+",
  ]);
  grace.client.stop();
  expect(grace.writes.at(-2)).toBe("\x1b]2;\x1b\\\x1b[23;2t");
});

test("the arrows start at one's own pairing and follow the lines; one who has no files gets addresses", async () => {
  const { grace, start, organiser, code, run } = await entered(["Ada", "Bob", "小明", "Cy"], { pace: "league" });
  await start();
  await organiser.press("pause");
  await run(80);
  const focused = async (keys) => /╔ (\d+)/.exec(await grace.type(keys))?.[1];
  const visited = [];
  for (const keys of ["", RIGHT, DOWN, RIGHT, LEFT + UP]) visited.push(await focused(keys));
  expect(visited).toEqual(["1", "2", "3", "4", undefined]);
  expect(await grace.type(DOWN + ENTER)).toContain("Pairing 2 · Semi-finals");

  expect(await grace.type(`${ENTER}${TAB}${TAB}good luck${ENTER}`)).toContain("Grace: good luck");
  expect(await grace.type(SHIFT_TAB.repeat(3))).toContain(`http://game.example/api/tournaments/${code}/standings.csv`);
});
