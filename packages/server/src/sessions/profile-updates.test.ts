import { expect, test } from "vitest";
import { deleteProfileEverywhere } from "../admin/profiles.ts";
import { storedServer, testDisk } from "../testing/stored-server.ts";

/** Ada on two connections, the second of which sits in a room with Bob. */
async function twoDevices() {
  const disk = await testDisk();
  const server = await storedServer(disk);
  const first = await server.member("Ada");
  const second = await server.greeted("Whoever", { secret: first.secret }).ask({ type: "create" });
  const bob = await (await server.member("Bob")).ask({ type: "join", code: second.room.code });
  const erase = () => disk.direct.call("deleteProfile", first.id);
  return { ...server, first, second, bob, erase };
}

const namesTold = (client) => client.all("profile").map(({ name }) => name);

test("a rename reaches the profile's other connections and their rooms, and its sender once", async () => {
  const { first, second, bob } = await twoDevices();
  await first.ask({ type: "rename", name: "Ava" });
  expect([namesTold(first), namesTold(second), bob.room.seats[0].name]).toEqual([["Ada", "Ava"], ["Ava"], "Ava"]);
});

test("a run of renames is passed on once a second, and ends on the last", async () => {
  const { first, second, pass } = await twoDevices();
  for (const name of ["B", "C", "D", "E"]) await first.ask({ type: "rename", name });
  await pass(1.1);
  expect(namesTold(second)).toEqual(["B", "E"]);
});

test("a seat has the new name after a match that was on, and after a drop", async () => {
  const { first, second, bob, begin, greeted, pass } = await twoDevices();
  begin(second, bob);
  await first.ask({ type: "rename", name: "Ava" });
  expect(bob.room.seats[0].name).toBe("Ava");
  second.session.end();
  await first.ask({ type: "rename", name: "Eve" });
  await pass(1.1);
  await greeted("Ada", { secret: first.secret }).ask({ type: "resume", token: second.room.token });
  expect(bob.room.seats[0].name).toBe("Eve");
});

test("a deletion makes every connection a guest under another name, and takes it out of the queue", async () => {
  const { game, first, second, bob, erase } = await twoDevices();
  await first.ask({ type: "queue", queued: true });
  await deleteProfileEverywhere(game, first.id, erase);
  expect([first.errors(), second.errors(), bob.errors()]).toEqual([["profile_deleted"], ["profile_deleted"], []]);
  expect(first.all("queue").at(-1).queued).toBe(false);
  expect(bob.room.seats[0]).toMatchObject({ name: expect.stringMatching(/^Player \d{4}$/), guest: true });
});

test("a deleted profile's chat lines are not sent to those who enter later", async () => {
  const { game, first, second, bob, greeted, erase } = await twoDevices();
  bob.say({ type: "chat", text: "Hello" });
  second.say({ type: "chat", text: "I am Ada" });
  await deleteProfileEverywhere(game, first.id, erase);
  bob.say({ type: "chat", text: "Bye" });
  const late = await greeted("Cy").ask({ type: "watch", code: bob.room.code });
  expect(late.all("chat")[0].lines).toMatchObject([
    { number: 1, text: "Hello" },
    { number: 3, text: "Bye" },
  ]);
});

test("a connection that missed the news learns when it queues, and its match is not called rated", async () => {
  const { first, member, quickMatch, erase } = await twoDevices();
  await erase();
  await quickMatch(first, await member("Cy"));
  expect([first.errors(), first.room.phase, first.room.rated]).toEqual([["profile_deleted"], "playing", undefined]);
});

test("a device that was away is told that its secret is a deleted profile's, and not just unknown", async () => {
  const { first, greeted, erase } = await twoDevices();
  await erase();
  const welcomeFor = async (secret) => (await greeted("Ada", { secret }).ask({ type: "list" })).messages[0];
  expect(await welcomeFor(first.secret)).toMatchObject({ profile: null, profileDeleted: true });
  expect(await welcomeFor("of another database")).not.toHaveProperty("profileDeleted");
});
