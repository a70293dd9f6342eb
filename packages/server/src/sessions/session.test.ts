import { describe, expect, test } from "vitest";
import { settle, testServer } from "../testing/test-server.ts";

describe("bad input gets an error that names the cause, and no other connection notices", () => {
  test.each([
    ["{nope", "bad_json", /JSON/],
    ["[1]", "bad_json", /object/],
    ["null", "bad_json", /object/],
    [null, "bad_json", /text frame/],
    ["{}", "bad_field", /"type" must be a string/],
    ['{"type":"dance"}', "unknown_type", /"dance"/],
    ['{"type":"constructor"}', "unknown_type", /"constructor"/],
    ['{"type":"\\u001b[2J"}', "unknown_type", /"\[2J"/],
    ['{"type":"input","key":"up","down":true}', "bad_field", /"key" must be one of left, right/],
    ['{"type":"input","key":"left"}', "bad_field", /"down" must be true or false/],
    ['{"type":"create","seats":101}', "bad_field", /"seats" must be a whole number from 1 to 100/],
    ['{"type":"create","rules":"zen"}', "bad_field", /modern, classic, retro/],
    ['{"type":"create","seats":1,"partner":"B"}', "bad_field", /"seats" must be enough/],
    ['{"type":"controls","handling":{"das":0,"arr":0,"soft":0}}', "bad_field", /"handling.das" .* from 1 to 30/],
    [`{"type":"ready","pad":"${"é".repeat(2040)}"}`, "too_large", /4096 bytes/],
    ['{"type":"join","code":"zzzz"}', "no_room", /No room "ZZZZ"/],
    ['{"type":"join","code":"CODE"}', "room_full", /watch/],
    ['{"type":"resume","token":"CODE.x"}', "bad_token", /token/],
    ['{"type":"input","key":"left","down":true}', "not_seated", /seat/],
    ['{"type":"ready"}', "not_seated", /seat/],
    ['{"type":"hello","protocol":1,"name":"Again"}', "hello_twice", /rename/],
  ])("%.70s", async (text, code, message) => {
    const { match, spectator } = testServer();
    const seated = await match();
    const cy = await spectator(seated.code);
    for (const each of [cy, seated.ada, seated.bob]) each.forget();
    cy.session.receive(text?.replace("CODE", seated.code) ?? null);
    await settle();
    expect(cy.messages).toMatchObject([{ type: "error", code, message: expect.stringMatching(message) }]);
    expect([cy.closeCode, seated.ada.messages, seated.bob.messages]).toEqual([null, [], []]);
  });
});

describe("hello", () => {
  test("comes first, and unknown fields are ignored", () => {
    const client = testServer().connect();
    client.say({ type: "create" });
    client.say({ type: "hello", protocol: 1, name: "Ada", hat: true });
    expect(client.messages).toMatchObject([{ code: "hello_first" }, { type: "welcome", protocol: 1 }]);
  });

  test("of a newer protocol is refused with both versions, whatever its shape", () => {
    const client = testServer().connect();
    client.say({ type: "hello", protocol: 2, identity: {} });
    expect(client.messages).toMatchObject([{ code: "protocol_unsupported", message: expect.stringMatching(/1 .* 2/) }]);
  });

  test("must come within 10 s", () => {
    const { connect, clock } = testServer();
    const client = connect();
    clock.advance({ ms: 9999 });
    expect(client.closeCode).toBeNull();
    clock.advance({ ms: 1 });
    expect([client.errors(), client.closeCode]).toEqual([["hello_timeout"], 1008]);
  });

  test("messages sent without waiting for answers are handled in order", async () => {
    const client = testServer().greeted("Ada");
    for (const message of [{ type: "create", seats: 1 }, { type: "list" }, { type: "ready" }]) client.say(message);
    await settle();
    expect(client.messages.map(({ type, phase }) => phase ?? type)).toEqual([
      "welcome",
      "lobby",
      "rooms",
      "countdown",
      "state",
    ]);
  });
});

describe("limits", () => {
  test("a burst of 400 passes, then 120 a second; the rest is dropped with one error a second", () => {
    const { connect, clock } = testServer();
    const client = connect();
    const answered = (count) => {
      client.forget();
      for (let sent = 0; sent < count; sent++) client.say({ type: "sync" });
      return ["hello_first", "too_fast"].map((code) => client.errors().filter((each) => each === code).length);
    };
    expect(answered(500)).toEqual([400, 1]);
    clock.advance({ seconds: 1 });
    expect(answered(500)).toEqual([120, 1]);
    answered(4000);
    expect(client.closeCode).toBe(1008);
  });

  test("connections, in all and from one address", () => {
    const { connect } = testServer({ limits: { connections: 3, connectionsPerAddress: 2 } });
    const clients = ["a", "a", "a", "b", "c"].map(connect);
    expect(clients.map((client) => client.errors()[0])).toEqual([
      undefined,
      undefined,
      "too_many_from_address",
      undefined,
      "too_many_connections",
    ]);
    expect(clients[4].closeCode).toBe(1013);
    clients[0].session.end();
    expect(connect("a").errors()).toEqual([]);
  });

  test("rooms: an empty one gives way, and rooms in use do not", async () => {
    const { greeted, game } = testServer({ limits: { rooms: 3 } });
    const [ada, spammer] = [await greeted("Ada").ask({ type: "create" }), greeted("Spam")];
    for (let count = 0; count < 9; count++) await spammer.ask({ type: "create" });
    expect([spammer.errors(), game.directory.size]).toEqual([[], 3]);
    expect((await greeted("Bob").ask({ type: "create" })).errors()).toEqual([]);
    expect((await greeted("Cy").ask({ type: "create" })).all("error")).toMatchObject([
      { code: "too_many_rooms", detail: { max: 3 } },
    ]);
    expect(await game.directory.find(ada.room.code)).toBeDefined();
  });

  test("a connection that guesses codes or tokens is refused after 10, even a right one, until it has waited", async () => {
    const { greeted, lobby, clock } = testServer();
    const { code } = await lobby();
    const guesser = greeted("Eve");
    for (let guess = 0; guess < 10; guess++)
      await guesser.ask(
        guess % 2 ? { type: "watch", code: `X${guess}` } : { type: "resume", token: `${code}.${guess}` },
      );
    await guesser.ask({ type: "watch", code });
    expect([guesser.errors().at(-1), guesser.room]).toEqual(["too_many_guesses", null]);
    clock.advance({ seconds: 5 });
    expect((await guesser.ask({ type: "watch", code })).room.code).toBe(code);
  });

  test("an address that guesses over many connections is slowed, and its classroom still gets in", async () => {
    const { greeted, lobby, clock } = testServer();
    const { code } = await lobby();
    for (let guess = 0; guess < 100; guess++)
      (await greeted("Eve", {}, "school").ask({ type: "watch", code: "X" })).session.end();
    const pupils = Array.from({ length: 30 }, () => greeted("Pupil", {}, "school"));
    const [guesser, elsewhere] = [greeted("Eve", {}, "school"), greeted("Far", {}, "home")];
    await guesser.ask({ type: "watch", code: "X" });
    for (const client of [...pupils, elsewhere]) await client.ask({ type: "watch", code });
    expect([guesser.errors(), pupils[0].room, elsewhere.room.code]).toEqual([[], null, code]);
    clock.advance({ seconds: 3 });
    await settle();
    expect(guesser.errors()).toEqual(["no_room"]);
    expect(pupils.map(({ room }) => room?.code)).toEqual(Array(30).fill(code));
  });
});
