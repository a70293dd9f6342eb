import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { DOWN, ENTER, RIGHT, terminalIn, UP } from "./testing/terminal.ts";

const [DELETE, PAGE_DOWN] = ["\x1b[3~", "\x1b[6~"];

async function inEditor(options) {
  const world = new World(5);
  const grace = await terminalIn(world, options);
  await grace.type(ENTER);
  const extras = (await grace.text()).split("\n")[2].match(/\[/g).length;
  await grace.type(UP.repeat(extras + 1) + ENTER);
  return { world, grace, room: () => grace.client.app.client.room };
}

test("at 80×24 the list scrolls to a rule, which is typed, marked and reset", async () => {
  const { grace, room } = await inEditor();
  await grace.type(`${DOWN}${DOWN}1, 2, 3, 4${ENTER}`);
  await grace.type(PAGE_DOWN.repeat(5));
  await grace.type(`${DOWN}90${ENTER}`, 40);
  expect(room().settings.custom).toEqual({ attackPlain: [1, 2, 3, 4], garbageDelay: 90 });
  expect(await grace.text()).toMatch(
    /\* Garbage delay +< 90 frames > +Preset: 45 frames[\s\S]*How long an attack waits/,
  );
  await grace.type(DELETE, 40);
  await grace.type("\x1b", 10);
  expect(await grace.text()).toMatch(/Clears +1 2 3 4 [\s\S]*Custom games set no record[\s\S]*< Modern, custom >/);
  expect(room().settings.custom).toEqual({ attackPlain: [1, 2, 3, 4] });
});

test("a stray arrow on the preset, even with an Enter after it, loses nothing", async () => {
  const { grace, room } = await inEditor();
  await grace.type(`${DOWN}${DOWN}1 2 3 4${UP}${RIGHT}`);
  expect(await grace.text()).toContain("Change to Classic?");
  await grace.type(ENTER, 40);
  expect(room()).toMatchObject({ rules: "modern", settings: { custom: { attackPlain: [1, 2, 3, 4] } } });
  expect(await grace.text()).toContain("The rule set that you start from.");
});

test("without files, as by ssh, a set-up comes and goes as a link, and a path is not read", async () => {
  const { world, grace, room } = await inEditor();
  await grace.type(`${RIGHT}${DOWN}${DOWN}/etc/hostname${ENTER}`);
  expect(await grace.text()).toContain("That is not a link to a set-up.");
  await grace.type(`${DOWN}${UP}http://other.example/new-room/league/clutch=false${ENTER}`);
  await world.run(20);
  expect(room()).toMatchObject({ rules: "league", settings: { custom: { clutch: false } } });
  const text = await grace.text();
  expect(text).toContain("http://game.example/new-room/league/clutch=false");
  expect(text).not.toMatch(/file/);
});
