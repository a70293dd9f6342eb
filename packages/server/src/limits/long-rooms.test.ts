import { expect, test } from "vitest";
import { field } from "../testing/test-field.ts";

const longName = (number) => `${String.fromCodePoint(0x4e00 + number)}${"\u20d0".repeat(15)}`.repeat(24);

/** 60 players under the longest names and 100 spectators, which makes a `room` message of about 11,000 characters. */
async function longRoom() {
  const room = await field(1, { seats: 61 });
  for (let number = 1; number < 60; number++)
    await room.open(`P${number}`, { name: longName(number) }).ask({ type: "join", code: room.code });
  const fans = [];
  while (fans.length < 100) fans.push(await room.watch(`Fan${fans.length}`));
  await room.pass(10);
  return { ...room, fan: fans[0] };
}

test("with many seats the longest names are cut, and in a duel they are whole", async () => {
  const { host, open, code } = await field(1, { seats: 2 });
  await open("P1", { name: longName(1) }).ask({ type: "join", code });
  expect(host.room.seats[1].name).toBe(longName(1));
  host.say({ type: "configure", seats: 3 });
  expect(host.room.seats[1].name).toBe(longName(1).slice(0, 64));
});

test("a long room is sent less often, and asking for it counts as more requests", async () => {
  const { host, fan, pass } = await longRoom();
  fan.forget();
  for (let turn = 0; turn < 20; turn++) {
    host.say({ type: "ready", ready: turn % 2 === 0 });
    await pass(0.1);
  }
  expect(fan.all("room").length).toBeLessThanOrEqual(5);

  fan.forget();
  for (let turn = 0; turn < 150; turn++) fan.say({ type: "sync" });
  expect(fan.all("room")).toHaveLength(100);
});
