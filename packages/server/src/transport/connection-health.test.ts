import { expect, test } from "vitest";
import { testServer } from "../testing/test-server.ts";

test("an idle connection gets a ping after each 3 s with nothing else to say, and stays", () => {
  const { greeted, clock } = testServer();
  const client = greeted("Ada");
  clock.advance({ ms: 2999 });
  expect(client.all("ping")).toHaveLength(0);
  clock.advance({ ms: 57_001 });
  expect([client.all("ping").length, client.closeCode]).toEqual([20, null]);
});

test("a client that sends nothing, not even a pong, is dropped after 10 s", async () => {
  const { lobby, clock } = testServer();
  const { ada, bob } = await lobby();
  ada.reading = false;
  clock.advance({ ms: 9999 });
  expect(bob.room.seats[0].connected).toBe(true);
  clock.advance({ ms: 1 });
  expect([ada.errors(), bob.room.seats[0].connected]).toEqual([["silent"], false]);
});

test("a reader whose buffer is full is skipped, then told everything once", async () => {
  const { match, spectator, clock } = testServer();
  const { ada, bob, code } = await match();
  const cy = await spectator(code);
  clock.advance({ ms: 1 });
  cy.bufferedBytes = 300_000;
  cy.forget();
  for (let drops = 0; drops < 5; drops++) {
    ada.tap("hard");
    clock.advance({ ms: 500 });
  }
  expect(cy.messages).toEqual([]);
  cy.bufferedBytes = 0;
  clock.advance({ ms: 700 });
  expect(cy.all("state")[0].complete).toBe(true);
  expect(cy.boards).toEqual(bob.boards);
});

test("a reader that was skipped through the end gets the final boards before the result", async () => {
  const { match, clock, topOut } = testServer();
  const { ada, bob } = await match();
  clock.advance({ ms: 1 });
  bob.bufferedBytes = 300_000;
  topOut(ada);
  bob.bufferedBytes = 0;
  bob.forget();
  clock.advance({ seconds: 3 });
  expect(bob.messages.slice(0, 2)).toMatchObject([{ boards: [{ end: { reason: "topout" } }, {}] }, { phase: "over" }]);
});

test("a reader that is behind still gets the answers that would not be told again", async () => {
  const { connect } = testServer();
  const client = Object.assign(connect(), { bufferedBytes: 300_000 });
  for (const type of ["hello", "create", "dance", "leave"]) await client.ask({ type, protocol: 1, name: "Ada" });
  expect(client.messages.map(({ type }) => type)).toEqual(["welcome", "error", "left"]);
});

test("a client that is slow to pong, with next to nothing unread, is not skipped", async () => {
  const { greeted, clock } = testServer();
  const client = Object.assign(greeted("Ada"), { reading: false });
  clock.advance({ seconds: 7 });
  expect((await client.ask({ type: "create" })).room.phase).toBe("lobby");
});

test("one of 75 spectators stops reading but keeps sending pongs", async () => {
  async function run(stalls) {
    const { match, spectator, clock } = testServer();
    const { ada, bob, code } = await match();
    const crowd = [];
    while (crowd.length < 75) crowd.push(await spectator(code));
    const [slow] = crowd;
    slow.reading = !stalls;
    const sentBySecond = Array.from({ length: 15 }, () => {
      slow.forget();
      slow.session.receivePong("");
      for (let taps = 0; taps < 10; taps++) {
        ada.tap(taps % 2 ? "left" : "right");
        clock.advance({ ms: 100 });
      }
      return slow.messages.filter(({ type }) => type !== "error").length;
    });
    return { slow, sentBySecond, states: [ada, bob, crowd[1]].map((client) => client.all("state")) };
  }
  const [healthy, stalled] = [await run(false), await run(true)];
  expect(stalled.sentBySecond.slice(3)).toEqual(Array(12).fill(0));
  expect(stalled.slow.texts.at(-1)).toContain("too_slow");
  expect([stalled.slow.closeCode, healthy.slow.closeCode]).toEqual([1008, null]);
  expect(stalled.states).toEqual(healthy.states);
});
