import { describe, expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { memoryStore } from "./testing/device.ts";
import { ENTER, terminalIn } from "./testing/terminal.ts";

const lastLine = (text) => text.split("\n").at(-1).trim();
const names = (text) =>
  text
    .split("\n")[0]
    .slice(0, 52)
    .match(/P\d|Grace/g);

/** A terminal in seat 0, and others named after their seats. */
async function match(seats, { settings, ...options } = {}) {
  const world = new World(1);
  const terminal = await terminalIn(world, { depth: 1, ...options });
  const { client } = terminal.client.app;
  client.enter({ type: "create", seats, settings });
  await world.until(() => client.room);
  const { code } = client.room;
  const players = [client];
  while (players.length < seats) {
    const other = world.person(`P${players.length}`, { roundTripMs: 0 }).client;
    other.enter({ type: "join", code });
    await world.until(() => other.room);
    players.push(other);
    world.actors.add(() => other.game.tick());
  }
  await world.begin(...players);
  terminal.client.app.notices.clear();
  async function topOut(...out) {
    for (const seat of out) {
      await world.until(() => {
        for (const down of [true, false]) players[seat].game.key(seat, "hard", down);
        return !players[seat].isPlaying;
      });
    }
    await terminal.type("", 90);
  }
  await terminal.type("", 20);
  return { world, code, topOut, ...terminal };
}

test("a player aims, goes out, follows others and gets the standings", async () => {
  const { type, text, resize, topOut } = await match(4);
  expect(await text()).toMatch(/>P1 +4 of 4 left.*\n.*Aim Even.*\n.*! 1 aiming at you/);
  expect(lastLine(await text())).toMatch(/^1-4 Aim {2}Q W Target .* Esc Leave$/);
  await type("w", 20);
  expect([names(await text()), await text()]).toEqual([
    ["Grace", "P2"],
    expect.stringMatching(/Aim Chosen[\s\S]* >P2 /),
  ]);
  await type("4");
  await topOut(3);
  expect(await text()).toMatch(/3 of 4 left[\s\S]*Aim Weakest[\s\S]*P3 +4th[\s\S]*P3 topped out/);

  await topOut(0);
  expect(await text()).toContain("You placed 3rd of 4.");
  await type("w", 20);
  const [first] = names(await text());
  await type("w", 20);
  expect([first, names(await text())[0]].sort()).toEqual(["P1", "P2"]);

  await topOut(1);
  expect(await text()).toMatch(/P2 wins[\s\S]* 1 P2 .*\n.* 2 P1 .*\n.* 3 Grace .*\n.* 4 P3 [\s\S]*\[ Ready \]/);
  await type(ENTER);
  expect(await text()).toContain("1 of 4 are ready.");
  resize(80, 40);
  expect(lastLine(await text())).toContain("Enter confirms");
});

test("a spectator of two teams sees the marks, in Chinese too", async () => {
  const { world, code, topOut } = await match(4, { settings: { teams: 2 } });
  const { text } = await terminalIn(world, { address: { code, watch: true }, locales: ["zh-CN"] });
  await topOut(1);
  expect(await text()).toMatch(/剩余 3\/4 人.*\n.*● 2 ▲ 1[\s\S]*▲ P1 +出局[\s\S]*P1 堆到顶了/);
  expect(lastLine(await text())).toContain("Q W");
});

describe("with three seats", () => {
  test("a racer has the list beside their board, with each one's lines", async () => {
    const { text } = await match(3, { settings: { mode: "sprint" } });
    expect(await text()).toMatch(/^.{41}3 of 3 racing[\s\S]*P2 +0\/40/);
    expect(await text()).not.toContain("Aim");
  });

  test("a window too narrow for the list has the count, and then the place, in its last line", async () => {
    const { text, resize, topOut } = await match(3);
    resize(60, 24);
    expect(lastLine(await text())).toMatch(/^3 of 3 left .*Esc Leave$/);
    await topOut(0);
    expect(lastLine(await text())).toMatch(/^You placed 3rd of 3\. · 2 of 3 left/);
  });

  test("a key that already moves the piece goes on doing so", async () => {
    const store = memoryStore({ preferences: JSON.stringify({ keys: { single: { hard: ["KeyW", "Digit4"] } } }) });
    const { type, text, board } = await match(3, { store });
    await type("w", 20);
    await type("4", 20);
    expect([board().pieces, await text()]).toEqual([2, expect.stringContaining("Aim Even")]);
    expect(lastLine(await text())).toMatch(/^1 2 3 Aim {2}Q Target/);
  });
});
