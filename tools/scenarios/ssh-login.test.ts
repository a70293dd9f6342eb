import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, memoryStore } from "./testing/device.ts";
import { storedWorld } from "./testing/stored-world.ts";

test("a device whose secret is derived, as from an ssh key, keeps its default name with nothing stored", async () => {
  const [world, store] = [new World(1), memoryStore()];
  const login = (letter, random) => device(world, { store, secret: letter.repeat(43), random: () => random });
  const [first, again, other] = [await login("a", 0.1), await login("a", 0.9), await login("b", 0.1)];
  expect([store.texts, first.notice(), again.app.account.name]).toEqual([{}, null, first.app.account.name]);
  expect(other.app.account.name).not.toBe(first.app.account.name);
});

test("a login name without a key is a guest's, before and after a key has made a profile of it", async () => {
  const { world, run } = await storedWorld();
  async function seatOf(secret) {
    const { app, use } = await device(world, { offeredName: "carol", secret });
    await use("create");
    await run(30);
    const [{ name, guest = false }] = app.client.room.seats;
    return [name, guest];
  }
  expect([await seatOf(), await seatOf("a".repeat(43)), await seatOf()]).toEqual([
    ["carol", true],
    ["carol", false],
    ["carol", true],
  ]);
});
