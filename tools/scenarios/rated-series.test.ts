import { expect, test } from "vitest";
import { device } from "./testing/device.ts";
import { storedWorld } from "./testing/stored-world.ts";

const roomOf = ({ app }) => app.client.room;
const labelsOf = (player) => player.screen().dialog.actions.map(({ label }) => label);

async function twoPlayers() {
  const { world, run } = await storedWorld();
  async function until(isSo) {
    for (let steps = 0; steps < 100 && !isSo(); steps++) await run(10);
    expect(isSo()).toBeTruthy();
  }
  async function lose(player) {
    await until(() => roomOf(player)?.phase === "playing");
    for (let drops = 0; drops < 30 && !roomOf(player).result; drops++) await player.press("Space");
    await until(() => roomOf(player).result?.stored);
  }
  return { world, run, until, lose, ada: await device(world, { name: "Ada" }) };
}

test("between the games of a quick match the next is counted down, and leaving is asked about and costs the series", async () => {
  const { world, until, lose, ada } = await twoPlayers();
  const bob = await device(world, { name: "Bob" });
  for (const player of [ada, bob]) await player.use("quick");
  await lose(bob);
  expect(bob.screen()).toMatchObject({
    caption: expect.stringContaining("Rated · Modern · First to 3"),
    dialog: { lines: ["Bob topped out.", "The next game starts in 5 s.", "Leaving now loses the series."] },
  });
  expect(labelsOf(bob)).toEqual(expect.not.arrayContaining(["Wait", "Next opponent"]));
  await bob.use("leave");
  expect([bob.screen().dialog.id, roomOf(ada).series.game]).toEqual(["confirmQuit", 1]);
  await bob.use("leave");
  await until(() => bob.notice());
  expect(bob.notice()).toBe("Leaving counted as a loss. Your rating: 1338 -162");
  expect([ada.screen().dialog.title, labelsOf(ada)[0]]).toEqual(["Ada wins the series", "Next opponent"]);
});

test("the host switches Rated on, and each friend presses a button that says so", async () => {
  const { world, run, lose, ada } = await twoPlayers();
  await ada.use("create");
  await run(20);
  const bob = await device(world, { name: "Bob", address: { code: roomOf(ada).code, watch: false } });
  await run(20);
  await ada.use("rated");
  expect([roomOf(bob).settings.firstTo, bob.control("main").label]).toEqual([3, "Ready (rated)"]);
  expect(ada.control("garbage-0")).toBeUndefined();
  ada.app.client.send({ type: "configure", settings: { firstTo: 1 } });
  for (const player of [ada, bob]) await player.use("main");
  await lose(bob);
  expect(ada.screen().dialog.table.flat()).toContain("1662 +162");
  expect(labelsOf(ada)).toEqual(expect.arrayContaining(["Rated rematch", "Lobby"]));
});
