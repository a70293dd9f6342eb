import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { DOWN, ENTER, LEFT, RIGHT, terminalIn, UP } from "./testing/terminal.ts";

/** Grace has a terminal, and is the host or the last to come. */
async function lobbyOf(count, { isHost }) {
  const world = new World(6);
  const create = { type: "create", seats: 40, settings: { teams: 2 } };
  const grace = await terminalIn(world);
  const others = Array.from({ length: count - 1 }, (_, index) => world.person(`P${index}`, { roundTripMs: 0 }).client);
  const [host, ...guests] = isHost ? [grace.client.app.client, ...others] : [...others, grace.client.app.client];
  host.enter(create);
  await world.until(() => host.room);
  for (const guest of guests) guest.enter({ type: "join", code: host.room.code });
  await world.run(30);
  return grace;
}

/** Copy link, QR code, Friend elsewhere?, Chat, People and Options, as far as the lobby has them. */
const extrasIn = (text) => text.split("\n")[2].match(/\[/g).length;

test("the list of players opens at one's own page, and keeps one's own line in view on the others", async () => {
  const grace = await lobbyOf(30, { isHost: false });
  const text = await grace.text();
  expect(text).toMatch(/0 of 30 ready · 10 free seats +< 2\/3 >/);
  expect(text).toMatch(/▲ Orange team +15 players.*\n.*▲ Grace you +Not ready/);
  await grace.type(UP.repeat(extrasIn(text) + 1) + LEFT);
  expect(await grace.text()).toMatch(/1\/3 >.*\n.*● Blue team[\s\S]*● P20 .*\n.*▲ Grace you/);
});

test("the host opens a player from the list, and changes their team and handicap", async () => {
  const grace = await lobbyOf(3, { isHost: true });
  await grace.type(UP.repeat(extrasIn(await grace.text()) + 1) + ENTER);
  expect(await grace.text()).toMatch(/Team +< ▲ Orange +│[\s\S]*Attack +< 100% >/);
  await grace.type(LEFT + DOWN + RIGHT);
  await grace.type(DOWN + ENTER);
  expect(await grace.text()).toMatch(/● ×1\.25 P0 [\s\S]*▲ Orange team +0 players/);
});
