import { expect, test } from "vitest";
import { field } from "../testing/test-field.ts";

const longName = (number) => `${String.fromCodePoint(0x4e00 + number)}${"\u20d0".repeat(15)}`.repeat(24);

/** 30 players under the longest names and 100 spectators, which makes a `room` message of about 15,000 characters. */
async function longRoom() {
  const room = await field(1, { seats: 31 });
  for (let number = 1; number < 30; number++)
    await room.open(`P${number}`, { name: longName(number) }).ask({ type: "join", code: room.code });
  const fans = [];
  while (fans.length < 100) fans.push(await room.watch(`Fan${fans.length}`));
  await room.pass(10);
  return { ...room, fan: fans[0] };
}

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
