import { expect, test } from "vitest";
import { settle, testServer } from "../testing/test-server.ts";

const hello = (password) => ({ type: "hello", protocol: 1, name: "Eve", password });

/** 200 connections of one address, each of which guesses again as soon as it is answered, and is replaced when it is closed. */
async function underAttack() {
  const server = testServer({ info: { password: "sesame" } });
  const attackers = Array.from({ length: 200 }, () => server.connect("school"));
  const wrongCount = () => server.game.metrics.refusals.get("bad_password");
  async function pass(seconds) {
    for (let step = 0; step < seconds * 2; step++) {
      for (const [index, attacker] of attackers.entries()) {
        if (attacker.closeCode) attackers[index] = server.connect("school");
        else if (attacker.errors().length === (attacker.guessCount ?? 0)) {
          attacker.guessCount = (attacker.guessCount ?? 0) + 1;
          attacker.say(hello("guess"));
        }
      }
      await settle();
      server.clock.advance({ ms: 500 });
    }
    await settle();
  }
  await pass(2);
  return { ...server, pass, wrongCount };
}

test("200 connections of one address get 100 wrong passwords answered, and then one a second", async () => {
  const { pass, wrongCount } = await underAttack();
  expect(wrongCount()).toBe(102);
  await pass(30);
  expect(wrongCount()).toBe(132);
});

test("meanwhile a class with the right password gets in from that address, and anyone else does at once", async () => {
  const { pass, connect } = await underAttack();
  const pupils = Array.from({ length: 30 }, () => connect("school"));
  const elsewhere = connect("home");
  for (const client of [...pupils, elsewhere]) await client.ask(hello("sesame"));
  const welcomed = (clients) => clients.filter((client) => client.all("welcome").length > 0).length;
  expect([welcomed(pupils), welcomed([elsewhere])]).toEqual([0, 1]);
  await pass(2);
  expect(welcomed(pupils)).toBe(30);
});

test("a right password that newer ones keep passing still gets its turn, and is not timed out meanwhile", async () => {
  const { connect, clock } = testServer({ info: { password: "sesame" }, limits: { guessesPerAddress: 1 } });
  const guess = () => connect("school").ask(hello("guess"));
  for (let count = 0; count < 10; count++) await guess();
  const pupil = await connect("school").ask(hello("sesame"));
  for (let second = 0; second < 22; second++) {
    await guess();
    clock.advance({ seconds: 1 });
    await settle();
  }
  expect([pupil.errors(), pupil.all("welcome").length]).toEqual([[], 1]);
});

test("a seat's token never waits behind a neighbour's guesses", async () => {
  const { greeted, match } = testServer({ limits: { guessesPerAddress: 1 } });
  const { ada } = await match();
  for (const _ of [1, 2]) await greeted("Eve").ask({ type: "join", code: "X" });
  expect((await greeted("Ada").ask({ type: "resume", token: ada.room.token })).room.you).toEqual([0]);
});

test("requests with no connection wait in the same queue, up to a bound", async () => {
  const limits = { guessesPerAddress: 1, connectionsPerAddress: 2 };
  const { game, clock } = testServer({ info: { password: "sesame" }, limits });
  expect(await game.tryPassword("school", "guess")).toBe(false);
  const waiting = [game.tryPassword("school", "sesame"), game.tryPassword("school", "sesame")];
  await expect(game.tryPassword("school", "sesame")).rejects.toMatchObject({ code: "too_many_guesses" });
  clock.advance({ seconds: 1 });
  expect(await Promise.all(waiting)).toEqual([true, true]);
});
