import { expect, test } from "vitest";
import { leftmost, testServer } from "../testing/test-server.ts";

const results = (client) => new Set(client.all("room").flatMap(({ result }) => (result ? JSON.stringify(result) : [])));

test("a dropped player's keys are released, their board runs on, and their token reclaims the seat", async () => {
  const { match, clock, greeted } = testServer();
  const { ada, bob } = await match();
  ada.say({ type: "input", key: "left", down: true });
  clock.advance({ frames: 1 });
  const before = bob.boards[0];
  ada.session.end();
  expect(bob.room.seats[0]).toMatchObject({ connected: false, reclaimMs: 20_000 });
  clock.advance({ seconds: 15 });
  expect(bob.boards[0].piece.cells).toEqual(before.piece.cells.map(([x, y]) => [x, y - 15]));

  const back = await greeted("Ada again").ask({ type: "resume", token: ada.room.token });
  expect(back.room).toMatchObject({ phase: "playing", you: [0], seats: [{ name: "Ada", connected: true }, {}] });
  expect(back.boards).toEqual(bob.boards);
  back.tap("right");
  clock.advance({ frames: 1 });
  expect(leftmost(bob.boards[0])).toBe(leftmost(before) + 1);
  clock.advance({ seconds: 20 });
  expect(bob.room.phase).toBe("playing");
});

test("after 20 s the match is lost and the token is void", async () => {
  const { match, clock, greeted } = testServer();
  const { ada, bob } = await match();
  ada.session.end();
  clock.advance({ ms: 19_999 });
  expect(bob.room.phase).toBe("playing");
  clock.advance({ ms: 1 });
  expect(bob.room).toMatchObject({ seats: [null, {}], result: { winner: 1, reason: "disconnect" } });
  expect((await greeted("Ada").ask({ type: "resume", token: ada.room.token })).errors()).toEqual(["bad_token"]);
});

test("with both gone it is abandoned", async () => {
  const { match, clock, spectator } = testServer();
  const { ada, bob, code } = await match();
  const cy = await spectator(code);
  ada.session.end();
  clock.advance({ seconds: 5 });
  bob.session.end();
  clock.advance({ seconds: 30 });
  expect(cy.room).toMatchObject({ seats: [null, null], result: { winner: null, reason: "abandoned" } });
});

test("reclaiming a seat that is still connected replaces the old socket", async () => {
  const { match, greeted } = testServer();
  const { ada, bob } = await match();
  const again = await greeted("Ada").ask({ type: "resume", token: ada.room.token });
  expect([ada.errors(), ada.closeCode]).toEqual([["replaced"], 1008]);
  expect(again.room.you).toEqual([0]);
  expect(bob.all("room").every(({ seats }) => seats[0].connected)).toBe(true);
});

test("a player who drops in the lobby is no longer ready", async () => {
  const { ada, bob } = await testServer().lobby();
  ada.say({ type: "ready" });
  ada.session.end();
  bob.say({ type: "ready" });
  expect(bob.room).toMatchObject({ phase: "lobby", seats: [{ ready: false, connected: false }, { ready: true }] });
});

test.each(["drops", "leaves"])("whoever %s on any frame around a top-out, there is exactly one result", async (how) => {
  for (const quitter of ["ada", "bob"]) {
    for (let quitFrame = 0; quitFrame <= 12; quitFrame++) {
      const { match, clock, spectator } = testServer();
      // Ada's echoing board trails, so Bob's top-out on frame 6 is pending until she is heard from.
      const seated = await match({ hello: { echo: true } });
      const cy = await spectator(seated.code);
      for (let frame = 0; frame <= 12; frame++) {
        if (frame === 6) seated.bob.tap("hard ".repeat(30).trim());
        if (frame === 9) seated.ada.say({ type: "beat", epoch: seated.ada.epoch, frame });
        if (frame === quitFrame && how === "drops") seated[quitter].session.end();
        if (frame === quitFrame && how === "leaves") seated[quitter].say({ type: "leave" });
        clock.advance({ frames: 1 });
      }
      clock.advance({ seconds: 25 });
      const bobGotThere = quitFrame >= 6 || (quitter === "ada" && how === "drops");
      const early = { winner: quitter === "ada" ? 1 : 0, reason: how === "drops" ? "disconnect" : "forfeit" };
      expect(results(cy).size).toBe(1);
      expect(cy.room.result, `${quitter} on ${quitFrame}`).toMatchObject(
        bobGotThere ? { winner: 0, reason: "topout" } : early,
      );
    }
  }
});
