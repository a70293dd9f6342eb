import { describe, expect, test } from "vitest";
import { testServer } from "../testing/test-server.ts";

const said = (client) =>
  client.all("chat").flatMap(({ lines }) => lines.map(({ from, text }) => `${from.name}: ${text}`));
const names = (client) => client.room.seats.map((seat) => seat?.name ?? null);
const idOf = (client) => client.all("welcome")[0].id;

describe("chat", () => {
  test("reaches players and spectators without its control characters, and a newcomer gets the last 30 lines", async () => {
    const { match, spectator, clock } = testServer();
    const { ada, bob, code } = await match({ create: { rules: "retro" } });
    const cy = await spectator(code);
    ada.say({ type: "chat", text: " <b>hi\u001b[2J\u202e\nthere " });
    cy.say({ type: "chat", text: "加油" });
    for (const client of [ada, bob, cy]) expect(said(client)).toEqual(["Ada: <b>hi[2J there", "Cy: 加油"]);
    expect(bob.all("chat").map(({ lines }) => lines[0].seat)).toEqual([0, null]);
    for (let line = 1; line <= 30; line++) {
      clock.advance({ seconds: 2 });
      bob.say({ type: "chat", text: String(line) });
    }
    expect(said(await spectator(code))).toEqual(Array.from({ length: 30 }, (_, index) => `Bob: ${index + 1}`));
  });

  test("a line is 1 to 280 characters in any script, from someone in a room", async () => {
    const { lobby, greeted } = testServer();
    const { ada, bob } = await lobby();
    for (const text of [" ", "字".repeat(281), "字".repeat(280)]) ada.say({ type: "chat", text });
    expect([ada.errors(), said(bob).length]).toEqual([["bad_chat", "bad_chat"], 1]);
    expect((await greeted("Di").ask({ type: "chat", text: "hi" })).errors()).toEqual(["not_in_room"]);
  });

  test("one speaker gets 5 lines and then one every 2 s, and a crowd cannot silence the players", async () => {
    const { lobby, spectator, clock } = testServer();
    const { ada, bob, code } = await lobby();
    for (let line = 0; line < 6; line++) ada.say({ type: "chat", text: "a" });
    expect([said(bob).length, ada.errors()]).toEqual([5, ["chat_too_fast"]]);
    clock.advance({ seconds: 2 });
    for (let count = 0; count < 25; count++) (await spectator(code)).say({ type: "chat", text: "b" });
    ada.say({ type: "chat", text: "c" });
    expect([said(bob).length, said(bob).at(-1)]).toEqual([26, "Ada: c"]);
  });
});

test("a title is cleaned, listed, bounded and can be taken off", async () => {
  const { lobby, game } = testServer();
  const { ada, bob } = await lobby({ create: { settings: { title: " Cup\u0007 final " } } });
  ada.say({ type: "configure", rules: "retro" });
  expect([bob.room.settings.title, (await game.directory.list())[0].title]).toEqual(["Cup final", "Cup final"]);
  for (const title of ["x".repeat(41), ""]) ada.say({ type: "configure", settings: { title } });
  expect([ada.errors(), bob.room.settings.title]).toEqual([["bad_title"], undefined]);
});

test.each([
  [true, 0],
  [false, 1],
])("in a room with public %s, a quiet spectator counts as %i, and has no chat", async (listed, spectators) => {
  const { lobby, greeted, clock } = testServer();
  const { ada, code } = await lobby({ create: { settings: { public: listed } } });
  const display = await greeted("Screen", { quiet: true }).ask({ type: "watch", code });
  for (const client of [ada, display]) client.say({ type: "chat", text: "hi" });
  clock.advance({ seconds: 1 });
  expect([ada.all("presence").at(-1).spectators, said(display), display.errors()]).toEqual([
    spectators,
    [],
    ["not_in_room"],
  ]);
});

describe("removing", () => {
  test("the host sends away a player or a spectator, who cannot come back, and nobody else can", async () => {
    const { lobby, spectator, greeted, clock } = testServer();
    const { ada, bob, code } = await lobby();
    const cy = await spectator(code);
    clock.advance({ seconds: 1 });
    expect([ada, bob].map((each) => each.all("presence").at(-1).watchers)).toEqual([
      [{ id: idOf(cy), name: "Cy", person: `connection.${idOf(cy)}` }],
      undefined,
    ]);
    const { token } = bob.room;
    bob.say({ type: "remove", seat: 0 });
    for (const whom of [{ seat: 1 }, { id: idOf(cy) }, { id: "nobody" }, { seat: 0 }])
      ada.say({ type: "remove", ...whom });
    expect([names(ada), ada.errors()]).toEqual([
      ["Ada", null],
      ["no_such_person", "no_such_person"],
    ]);
    await bob.ask({ type: "rename", name: "Rob" });
    await bob.ask({ type: "join", code });
    await bob.ask({ type: "resume", token });
    expect(bob.errors()).toEqual(["not_host", "removed", "removed", "bad_token"]);
    ada.say({ type: "chat", text: "hi" });
    expect([(await cy.ask({ type: "watch", code })).errors(), said(cy)]).toEqual([["removed", "removed"], []]);
    expect(names(await greeted("Di").ask({ type: "join", code }))).toEqual(["Ada", "Di"]);
  });

  test("an opponent cannot be removed during a match", async () => {
    const { ada, bob } = await testServer().match();
    ada.say({ type: "remove", id: idOf(bob) });
    expect([ada.errors(), bob.room.phase]).toEqual([["match_on"], "playing"]);
  });

  test("the role passes on when the host leaves, with the list of spectators", async () => {
    const { lobby, spectator, clock } = testServer();
    const { ada, bob, code } = await lobby();
    const cy = await spectator(code);
    clock.advance({ seconds: 1 });
    await ada.ask({ type: "leave" });
    clock.advance({ seconds: 1 });
    bob.say({ type: "remove", id: bob.all("presence").at(-1).watchers[0].id });
    expect([bob.room.host, cy.errors()]).toEqual([1, ["removed"]]);
  });
});

describe("the seat queue", () => {
  async function withLine(create) {
    const server = testServer();
    const seated = await server.match({ create });
    const [cy, di] = [
      await server.spectator(seated.code),
      await server.greeted("Di").ask({ type: "watch", code: seated.code }),
    ];
    for (const each of [cy, di]) each.say({ type: "line", waiting: true });
    return { ...server, ...seated, cy, di };
  }

  test("after the result has been read, the first in the queue takes the loser's seat, and the loser watches", async () => {
    const { ada, bob, cy, topOut, clock } = await withLine();
    topOut(ada);
    for (const player of [ada, bob]) player.say({ type: "ready" });
    ada.say({ type: "configure", settings: { title: "Not yet" } });
    clock.advance({ seconds: 4 });
    expect([ada.errors(), names(bob), bob.room.phase]).toEqual([
      ["seat_promised", "seat_promised"],
      ["Ada", "Bob"],
      "over",
    ]);
    clock.advance({ seconds: 2 });
    expect([names(bob), ada.room.you, cy.room.you, ada.room.isHost]).toEqual([["Cy", "Bob"], [], [0], true]);
    expect(
      ada
        .all("presence")
        .at(-1)
        .line.map(({ name }) => name),
    ).toEqual(["Di"]);
  });

  test("a series is played out first", async () => {
    const { ada, bob, topOut, begin, clock } = await withLine({ settings: { firstTo: 2 } });
    topOut(bob);
    clock.advance({ seconds: 6 });
    begin(ada, bob);
    topOut(bob);
    expect(names(ada)).toEqual(["Ada", "Bob"]);
    clock.advance({ seconds: 6 });
    expect(names(ada)).toEqual(["Ada", "Cy"]);
  });

  test("a seat that is left goes to the first who is still there, and not to a newcomer", async () => {
    const { ada, bob, cy, code, greeted, clock } = await withLine();
    cy.session.end();
    await bob.ask({ type: "leave" });
    expect((await greeted("Eve").ask({ type: "join", code })).errors()).toEqual(["room_full"]);
    clock.advance({ seconds: 6 });
    expect(names(ada)).toEqual(["Ada", "Di"]);
  });

  test("if the queue empties in time, the rematch can be played", async () => {
    const { ada, bob, cy, di, topOut, begin } = await withLine();
    topOut(bob);
    for (const each of [cy, di]) each.say({ type: "line", waiting: false });
    begin(ada, bob);
    expect([names(ada), ada.room.phase]).toEqual([["Ada", "Bob"], "playing"]);
  });

  test("it holds 16", async () => {
    const { code, spectator } = await withLine();
    const errors = [];
    for (let count = 0; count < 15; count++)
      errors.push(...(await (await spectator(code)).ask({ type: "line", waiting: true })).errors());
    expect(errors).toEqual(["line_full"]);
  });
});
