import { describe, expect, test } from "vitest";
import { storedServer, testDisk } from "../testing/stored-server.ts";
import { settle, testServer } from "../testing/test-server.ts";

const causes = (client) => client.all("error").map(({ code, detail }) => detail?.cause ?? code);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function repeat(client, count, message) {
  for (let sent = 0; sent < count; sent++) client.say(message);
  await settle();
  return client;
}

describe("one connection", () => {
  test.each([
    ["short", 0, 150, []],
    ["long", 4000, 32, ["too_fast"]],
  ])("has only so much kept while a request waits for the disk: %s messages", async (_, length, kept, errors) => {
    const disk = await testDisk();
    const ada = (await storedServer(disk)).greeted("Ada");
    let release;
    disk.stalled = new Promise((resolve) => (release = resolve));
    ada.say({ type: "claim", name: "Ada" });
    await repeat(ada, 150, { type: "list", pad: ".".repeat(length) });
    expect([ada.all("rooms").length, causes(ada)]).toEqual([0, errors]);
    release();
    await expect.poll(() => ada.all("rooms").length, { timeout: 30_000 }).toBeGreaterThan(0);
    await settle();
    expect(ada.all("rooms").length).toBe(kept);
  });

  test("may make 200 requests, then 20 a second, and its keys and its leaving are not held to that", async () => {
    const { match, clock } = testServer();
    const { ada } = await match();
    const answered = async () => {
      ada.forget();
      return (await repeat(ada, 210, { type: "list" })).all("rooms").length;
    };
    expect([await answered(), ada.all("error").at(-1)]).toMatchObject([
      200,
      { code: "requests_too_fast", message: expect.stringContaining("the limit is 20 a second") },
    ]);
    clock.advance({ seconds: 1 });
    expect(await answered()).toBe(20);
    ada.tap("hard");
    await ada.ask({ type: "leave" });
    expect([ada.boards[0].pieces, ada.all("left").length]).toEqual([1, 1]);
  });

  test("may announce a change to 100 spectators a fifth as often", async () => {
    const { lobby, spectator, clock } = testServer();
    const { ada, code } = await lobby();
    const [first] = await Promise.all(many(100, () => spectator(code)));
    clock.advance({ seconds: 1 });
    first.forget();
    await repeat(ada, 100, { type: "configure", settings: { firstTo: 2 } });
    expect(first.all("room")).toHaveLength(40);
  });

  test("may use the database a tenth as often", async () => {
    const { member, pass } = await storedServer(await testDisk());
    const ada = await member("Ada");
    await pass(1);
    ada.forget();
    expect((await repeat(ada, 30, { type: "rename", name: "Ava" })).all("profile")).toHaveLength(20);
  });

  test("may open 30 rooms, then one a second, and is refused with a code that every client knows", async () => {
    const { greeted, clock, game } = testServer();
    const eve = await repeat(greeted("Eve"), 100, { type: "create", partner: "x", ready: true });
    expect([game.directory.size, eve.all("error")[0]]).toMatchObject([
      30,
      { code: "too_many_rooms", detail: { cause: "rooms_too_fast", max: 30 } },
    ]);
    clock.advance({ seconds: 2 });
    await repeat(eve, 100, { type: "create" });
    expect(game.directory.size).toBe(32);
  });

  test("pays for an oversized frame by its size", () => {
    const eve = testServer().connect();
    for (let sent = 0; sent < 30; sent++) eve.session.receive(Buffer.alloc(64 * 1024));
    expect(eve.errors()).toEqual([...many(25, () => "too_large"), "too_fast"]);
  });
});

describe("one address", () => {
  test("shares a rate of requests and of keys, and a greedy neighbour cannot take a pupil's ordinary ones", async () => {
    const { greeted, match } = testServer();
    const { ada } = await match();
    const greedy = many(12, () => greeted("Eve"));
    for (const eve of greedy) await repeat(eve, 200, { type: "sync" });
    expect(new Set(greedy.flatMap(causes))).toEqual(new Set(["address_too_fast"]));
    expect((await repeat(ada, 10, { type: "list" })).errors()).toEqual([]);
    expect((await repeat(greeted("Far", {}, "home"), 200, { type: "list" })).errors()).toEqual([]);
  });

  test("shares a rate of messages beyond each connection's 40 a second", () => {
    const { connect, clock } = testServer({ limits: { messagesPerAddress: { burst: 10, perSecond: 10 } } });
    const eve = connect();
    const send = (count) => many(count, () => eve.say({ type: "sync" }));
    send(400);
    clock.advance({ seconds: 1 });
    eve.forget();
    send(100);
    expect(eve.errors()).toEqual([...many(50, () => "hello_first"), "address_too_fast"]);
  });

  test("may open 500 rooms at once and hold 512, past which its own empty ones close and nobody else's", async () => {
    const { greeted, game, clock } = testServer();
    const far = await greeted("Far", {}, "home").ask({ type: "create" });
    await far.ask({ type: "leave" });
    const greedy = many(20, () => greeted("Eve"));
    for (const eve of greedy) await repeat(eve, 30, { type: "create" });
    expect([game.directory.size, causes(greedy.at(-1))[0]]).toEqual([501, "rooms_too_fast"]);
    clock.advance({ seconds: 5 });
    for (const eve of greedy) await repeat(eve, 2, { type: "create" });
    expect([game.directory.size, game.directory.get(far.room.code)?.code]).toEqual([513, far.room.code]);
  });

  test("is refused a room when all that it may hold are in use", async () => {
    const { greeted } = testServer({ limits: { roomsPerAddress: 1 } });
    await greeted("Ada").ask({ type: "create" });
    expect(causes(await greeted("Bob").ask({ type: "create" }))).toEqual(["address_room_limit"]);
  });

  test("may connect 1,000 times, then 50 times a second, and twice that if it may have twice the connections", () => {
    function admitted({ connect }) {
      const clients = many(2100, () => {
        const client = connect();
        client.session?.end();
        return client;
      });
      expect(clients.at(-1).errors()).toEqual(["connections_too_fast"]);
      return clients.filter(({ session }) => session).length;
    }
    const server = testServer();
    expect(admitted(server)).toBe(1000);
    server.clock.advance({ seconds: 1 });
    expect([admitted(server), admitted(testServer({ limits: { connectionsPerAddress: 512 } }))]).toEqual([50, 2000]);
  });
});
