import { expect, test } from "vitest";
import { EventLoopLoad } from "../support/event-loop-load.ts";
import { Pacer } from "../support/pacer.ts";
import { storedServer, testDisk } from "../testing/stored-server.ts";
import { Operator } from "./operator.ts";

async function operated(disk, options) {
  const server = await storedServer(disk, options);
  return { ...server, operator: new Operator(server.game, disk.direct.call) };
}

test("an operator lists, announces, kicks and closes, and is told of what does not exist", async () => {
  const { operator, match, pass, game } = await operated(await testDisk());
  const [first, second] = [await match({ create: { settings: { public: false } } }), await match()];
  expect((await operator.list("rooms")).rooms[0]).toEqual({
    code: first.code,
    public: false,
    phase: "playing",
    players: ["Ada", "Bob"],
    spectators: 0,
  });
  await operator.do("announce", "Back\x1b soon");
  expect(second.bob.all("notice")).toEqual([{ type: "notice", text: "Back soon" }]);

  await operator.do("kick", (await operator.list("players")).players[0].id);
  await operator.do("close", second.code.toLowerCase());
  await pass(1);
  expect([first.ada.errors(), first.ada.closeCode, first.bob.room.result.reason]).toEqual([
    ["kicked"],
    1008,
    "forfeit",
  ]);
  expect([second.ada.errors(), second.ada.closeCode, game.directory.size]).toEqual([["room_closed"], null, 1]);
  for (const action of ["kick", "close", "ban", "unban"])
    await expect(operator.do(action, "nobody")).rejects.toThrow('known as "nobody"');
});

test("a ban by name, address or connection closes it at once, outlasts a restart, and can be lifted", async () => {
  const disk = await testDisk();
  const before = await operated(disk);
  const [ada, bob, cy] = [
    await before.member("Ada", "10.0.0.1"),
    await before.member("Bob", "10.0.0.2"),
    await before.member("Cy", "10.0.0.3"),
  ];
  for (const subject of ["ADA", "::ffff:10.0.0.2", cy.all("welcome")[0].id]) await before.operator.do("ban", subject);
  expect([ada, bob, cy].map((each) => each.errors())).toEqual([["banned"], ["banned"], ["banned"]]);
  await before.game.close();

  const { operator, connect, greeted, pass } = await operated(disk);
  const tries = async () => {
    const clients = [
      greeted("A", { secret: ada.secret }, "10.9.9.9"),
      connect("10.0.0.2"),
      connect("10.0.0.3"),
      greeted("C", { secret: cy.secret }, "10.9.9.9"),
      greeted("Pupil"),
    ];
    await pass(0.1);
    return clients.map(({ closeCode }) => closeCode !== null);
  };
  expect(await tries()).toEqual([true, true, true, true, false]);
  for (const subject of ["Cy", "10.0.0.2"]) await operator.do("unban", subject);
  expect(await tries()).toEqual([true, false, false, false, false]);
});

test("lifting someone's bans leaves those of a player who is named after their address", async () => {
  const disk = await testDisk();
  const { operator, greeted } = await operated(disk);
  for (const [name, address] of [
    ["Bob", "10.0.0.2"],
    ["10.0.0.2", "10.0.0.3"],
  ])
    await operator.do("ban", greeted(name, {}, address).all("welcome")[0].id);
  await operator.do("unban", "Bob");
  expect(await disk.direct.call("bans")).toMatchObject([{ subject: "10.0.0.3" }]);
});

test("a ban holds at once on a disk that fails or hangs, and is stored when the disk mends", async () => {
  const disk = await testDisk();
  const { operator, member, connect, pass, logged } = await operated(disk);
  const [ada, bob] = [await member("Ada", "10.0.0.1"), await member("Bob", "10.0.0.2")];
  await disk.setReadOnly(true);
  await operator.do("ban", "10.0.0.1");
  await operator.do("ban", "10.0.0.9");
  await operator.do("unban", "10.0.0.9");
  const errorsOf = (address) => connect(address).errors();
  expect([ada.errors(), errorsOf("10.0.0.1"), errorsOf("10.0.0.9")]).toEqual([["banned"], ["banned"], []]);
  expect([logged[0], (await operator.list("bans")).bans]).toMatchObject([
    expect.stringContaining("not stored yet"),
    [{ subject: "10.0.0.1" }],
  ]);

  let release;
  disk.stalled = new Promise((resolve) => (release = resolve));
  operator.do("ban", "Bob");
  await pass(0.1);
  expect(bob.errors()).toEqual(["banned"]);
  await disk.setReadOnly(false);
  release();
  await pass(3);
  expect((await disk.direct.call("bans")).map(({ subject }) => subject).sort()).toEqual(["10.0.0.1", bob.id].sort());
});

test("a private server takes nothing before its password, and slows guessing", async () => {
  const { connect, pass } = await operated(await testDisk(), { info: { name: "Den", password: "sésame" } });
  const hello = (client, password) => client.ask({ type: "hello", protocol: 1, name: "Ada", password });
  const [friend, stranger] = [connect(), connect()];
  await hello(friend, undefined);
  await friend.ask({ type: "list" });
  await hello(friend, "se\u0301same");
  expect([friend.errors(), friend.all("welcome")[0].server]).toEqual([
    ["bad_password", "hello_first"],
    { name: "Den" },
  ]);
  for (let tries = 0; tries < 11; tries++) await hello(stranger, `guess ${tries}`);
  await pass(10);
  expect(stranger.errors().slice(9)).toEqual(["bad_password", "too_many_guesses", "hello_timeout"]);
});

test("when overloaded it opens no room, while joining and playing go on", async () => {
  const load = new EventLoopLoad(new Pacer("slowest"));
  const { greeted, begin, game } = await operated(await testDisk(), { isOverloaded: () => load.isOverloaded });
  for (const utilisation of [1, 1, 0.5, 0.9, 0.9]) load.note(utilisation);
  const ada = await greeted("Ada").ask({ type: "create" });
  load.note(0.9);
  const bob = await greeted("Bob").ask({ type: "create" });
  await bob.ask({ type: "join", code: ada.room.code });
  begin(ada, bob);
  expect([bob.errors(), bob.room.phase, game.metrics.refusals.get("overloaded")]).toEqual([
    ["overloaded"],
    "playing",
    1,
  ]);
  load.note(0.5);
  expect((await greeted("Cy").ask({ type: "create" })).errors()).toEqual([]);
});
