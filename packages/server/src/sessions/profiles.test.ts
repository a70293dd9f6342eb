import { expect, test } from "vitest";
import { hashOf } from "../support/secrets.ts";
import { storedServer, testDisk } from "../testing/stored-server.ts";

test("a secret owns a name, of which only a hash is stored; anyone else is a guest", async () => {
  const disk = await testDisk();
  const { member, greeted } = await storedServer(disk);
  const { secret, id } = await member("Ada");
  expect(await disk.db.selectFrom("devices").selectAll().execute()).toEqual([
    { secret_hash: hashOf(secret), profile_id: id, records: null },
  ]);
  const owner = await greeted("Whoever", { secret }).ask({ type: "create" });
  const poser = await greeted("Ada", { secret: "wrong" }).ask({ type: "join", code: owner.room.code });
  expect([owner.messages[0].profile, poser.messages[0].profile]).toEqual([{ id, name: "Ada" }, null]);
  expect(owner.room.seats.map(({ name, guest }) => [name, guest])).toEqual([
    ["Ada", undefined],
    ["Ada", true],
  ]);
  await poser.ask({ type: "claim", name: "Bob" });
  expect(owner.room.seats[1]).toEqual(expect.not.objectContaining({ guest: true }));
});

test.each([
  ["Zoé", "ZOE\u0301"],
  ["Ada", "ａｄａ"],
  ["Straße", "STRAẞE"],
  ["Straße", "strasse"],
  ["ΟΔΟΣ", "οδοσ"],
  ["A da", "A\u00a0\u200d da"],
  ["Ada", "Ada\u2800"],
  ["\u{1d159}Ada\ufffc", "Ada"],
  ["Ada", "A\u2800d\u200aa"],
  ["Ada L", "Ada\u3164L"],
  ["Ada\u2800L", "Ada L"],
])("%s and %s cannot both be profiles", async (first, second) => {
  const { member } = await storedServer(await testDisk());
  const [owner, other] = [await member(first), await member("Other")];
  await other.ask({ type: "rename", name: second });
  await owner.ask({ type: "rename", name: second });
  expect([(await member(second)).errors(), other.errors(), owner.errors()]).toEqual([
    ["name_taken"],
    ["name_taken"],
    [],
  ]);
});

test("a link code works once, as people type it, and not after it expires", async () => {
  const disk = await testDisk();
  let nowMs = 0;
  const { member, greeted } = await storedServer(disk, { wallMs: () => nowMs });
  const ada = await member("Ada");
  const link = () => greeted("New").ask({ type: "link", code: " cfhkl-24679 " });
  await disk.direct.call("offerLink", ada.id, hashOf("CFHKL24679"), 1000);
  const [{ id, secret }] = (await link()).all("profile");
  expect([id, secret === ada.secret, (await link()).errors()]).toEqual([ada.id, false, ["bad_link"]]);
  await disk.direct.call("offerLink", ada.id, hashOf("CFHKL24679"), 1000);
  nowMs = 1001;
  expect((await link()).errors()).toEqual(["bad_link"]);
});

test("a stalled disk delays a hello by 2 s at most, and does not say that the profile is gone", async () => {
  const disk = await testDisk();
  const { member, greeted, pass } = await storedServer(disk);
  const { secret } = await member("Ada");
  disk.stalled = new Promise(() => {});
  const client = greeted("Ada", { secret });
  await pass(2.1);
  expect(client.messages).toEqual([{ type: "welcome", protocol: 1, id: "2" }]);
});

test("new profiles from one address are limited", async () => {
  const { member } = await storedServer(await testDisk(), { limits: { profilesPerAddress: 1 } });
  const made = [await member("A", "x"), await member("B", "x"), await member("C", "y")];
  expect(made.map((client) => client.errors())).toEqual([[], ["too_many_profiles"], []]);
});

test("at one keyboard, either name is for that room only, and another's name is a guest's", async () => {
  const disk = await testDisk();
  const { member } = await storedServer(disk);
  const [ada] = [await member("Ada"), await member("Grace")];
  const seats = () => ada.room.seats.map(({ name, guest }) => (guest ? `${name}?` : name));
  await ada.ask({ type: "create", partner: "Bea" });
  // The release's clients name no seat for the left player.
  await ada.ask({ type: "rename", name: "Grace" });
  await ada.ask({ type: "rename", name: "Cy", seat: 1 });
  expect([seats(), ada.errors()]).toEqual([["Grace?", "Cy?"], []]);
  expect((await disk.direct.call("profileById", ada.id)).name).toBe("Ada");
  await ada.ask({ type: "rename", name: "Ada", seat: 0 });
  expect(seats()).toEqual(["Ada", "Cy?"]);
  await ada.ask({ type: "rename", name: "Dee", seat: 0 });
  await ada.ask({ type: "create" });
  expect(ada.room.seats[0].name).toBe("Ada");
});
