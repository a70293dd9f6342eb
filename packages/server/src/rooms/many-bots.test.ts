import { expect, test } from "vitest";
import { field } from "../testing/test-field.ts";

const each = (client, name) => client.room.seats.map((seat) => seat?.[name] ?? null);
const idleBots = { bots: { nameOf: () => "Bot", start: () => () => {} } };

test("a bot of another level takes the same seat, though a lower one is free", async () => {
  const { host } = await field(1, { seats: 4 }, idleBots);
  for (const level of [1, 2]) host.say({ type: "addBot", level });
  host.say({ type: "removeBot", seat: 1 });
  host.say({ type: "addBot", level: 4, seat: 2 });
  expect(each(host, "botLevel")).toEqual([null, null, 4, null]);
});

test("one request changes the level of every bot, keeping its team, and one removes them all", async () => {
  const { host, players } = await field(2, { seats: 6, settings: { teams: 2 } }, idleBots);
  for (const level of [1, 2, 3]) host.say({ type: "addBot", level });
  host.say({ type: "team", team: 1, seat: 2 });
  host.say({ type: "addBot", level: 5, all: true });
  expect([each(host, "botLevel"), each(host, "team")]).toEqual([
    [null, null, 5, 5, 5, null],
    [0, 1, 1, 1, 0, null],
  ]);
  players[1].say({ type: "removeBot", all: true });
  host.say({ type: "removeBot" });
  host.say({ type: "removeBot", all: true });
  expect([each(host, "name"), host.errors(), players[1].errors()]).toEqual([
    ["P0", "P1", null, null, null, null],
    ["bad_field"],
    ["not_host"],
  ]);
});
