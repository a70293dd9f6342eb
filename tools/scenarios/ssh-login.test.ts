import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device, memoryStore } from "./testing/device.ts";

test("a device whose secret is derived, as from an ssh key, keeps its default name with nothing stored", async () => {
  const [world, store] = [new World(1), memoryStore()];
  const login = (letter, random) => device(world, { store, secret: letter.repeat(43), random: () => random });
  const [first, again, other] = [await login("a", 0.1), await login("a", 0.9), await login("b", 0.1)];
  expect([store.texts, first.notice(), again.app.account.name]).toEqual([{}, null, first.app.account.name]);
  expect(other.app.account.name).not.toBe(first.app.account.name);
});
