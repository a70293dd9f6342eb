import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { FASTEST_PACE, PACES, SLOWEST_PACE } from "../support/pacer.ts";
import { leftmost, testServer } from "../testing/test-server.ts";

/** Ada echoes, and says whatever the test has her say. */
async function echoing(options) {
  const server = testServer(options);
  const seated = await server.match({ hello: { echo: true } });
  const { ada } = seated;
  let seq = 0;
  return {
    ...server,
    ...seated,
    beat: (frame) => ada.say({ type: "beat", epoch: ada.epoch, frame }),
    stamp: (key, frame, { down = true, seat, ...stamp } = {}) =>
      ada.say({ type: "input", key, down, seat, stamp: { epoch: ada.epoch, seq: ++seq, frame, piece: 0, ...stamp } }),
    /** Runs `step` on each of so many frames, and gives the most that Ada's board trailed Bob's by. */
    trailing(frames, step = () => {}) {
      const trails = Array.from({ length: frames }, () => {
        server.clock.advance({ frames: 1 });
        step(seated.board(1).frame);
        return seated.board(1).frame - seated.board(0).frame;
      });
      return { most: Math.max(...trails), least: Math.min(...trails), last: trails.at(-1) };
    },
  };
}

describe("a stamped key", () => {
  test("applies on the frame that it names, and is confirmed", async () => {
    const { ada, clock, stamp, board } = await echoing();
    clock.advance({ frames: 23 });
    stamp("left", 7);
    expect(board(0).motion.repeatFrame).toBe(17);
    expect(ada.boards.map(({ echo }) => echo)).toMatchObject([
      { seq: 1, frame: 7, motion: { held: ["left"] } },
      undefined,
    ]);
  });

  test("from an older epoch is dropped", async () => {
    const { ada, stamp, board } = await echoing();
    const { epoch } = ada;
    ada.say({ type: "controls", echo: true });
    stamp("hard", 0, { epoch });
    expect([ada.epoch > epoch, board(0).pieces]).toEqual([true, 0]);
  });

  test("is dropped if it is a press for a piece that has locked, and applies if it is a release", async () => {
    const { stamp, board } = await echoing();
    stamp("left", 0);
    stamp("hard", 0);
    stamp("hard", 0);
    stamp("left", 0, { down: false });
    expect(board(0)).toMatchObject({ pieces: 1, motion: { held: [] } });
  });
});

describe("a dishonest client gains nothing", () => {
  test("by stamping in the past: the key applies at the board's frame", async () => {
    const { clock, beat, stamp, board } = await echoing();
    clock.advance({ frames: 25 });
    beat(25);
    stamp("floor", 3);
    expect(board(0)).toMatchObject({ frame: 25, motion: { lockFrame: 55 } });
  });

  test("by stamping in the future: the key waits for the clock", async () => {
    const { clock, stamp, board } = await echoing();
    stamp("hard", 20);
    clock.advance({ frames: 17 });
    expect(board(0).pieces).toBe(0);
    clock.advance({ frames: 1 });
    expect(board(0)).toMatchObject({ pieces: 1, frame: 20 });
  });

  test("by running its clock at double speed: its board is never over 2 frames ahead, and its queue is bounded", async () => {
    const { ada, beat, trailing } = await echoing();
    expect(trailing(600, (frame) => beat(2 * frame)).least).toBeGreaterThanOrEqual(-2);
    expect(ada.errors()).toContain("too_far_ahead");
  });

  test("by running it at half speed, or withholding heartbeats: the credit runs out, and it is kept 30 frames behind", async () => {
    for (const slow of [true, false]) {
      const { beat, trailing } = await echoing();
      const { most, last } = trailing(1200, (frame) => slow && beat(frame >> 1));
      expect(most).toBeLessThanOrEqual(30 + 240 + 240 / 14);
      expect(last).toBeLessThanOrEqual(31);
    }
  });

  test("by opening new epochs: they do not refill its credit", async () => {
    const { ada, trailing } = await echoing();
    trailing(400);
    ada.say({ type: "controls", echo: true });
    expect(trailing(200).most).toBeLessThan(40);
  });

  test("by sending keys for the other seat", async () => {
    const { ada, stamp, board } = await echoing();
    stamp("hard", 0, { seat: 1 });
    ada.say({ type: "input", key: "hard", down: true, seat: 1 });
    expect([ada.errors(), board(1).pieces]).toEqual([["not_your_seat", "not_your_seat"], 0]);
  });

  test("by repeating a seq", async () => {
    const { bob, clock, stamp } = await echoing();
    const before = leftmost(bob.boards[0]);
    for (let repeats = 0; repeats < 3; repeats++) stamp("left", 0, { seq: 1 });
    clock.advance({ frames: 1 });
    expect(leftmost(bob.boards[0])).toBe(before - 1);
  });

  test("by flooding: the excess is dropped, and the opponent's traffic stays at one state a frame", async () => {
    const { ada, bob, stamp, trailing, room } = await echoing();
    bob.forget();
    trailing(60, (frame) => {
      for (let keys = 0; keys < 50; keys++) stamp(keys % 7 ? "left" : "right", frame);
    });
    expect(ada.errors()).toContain("too_fast");
    expect(room.view.match.hosted.match.log.filter(([type]) => type === "press").length).toBeLessThanOrEqual(400 + 120);
    expect(bob.all("state").length).toBeLessThanOrEqual(60);
  });

  test.each(["modern", "classic", "retro"])(
    "by reading: no message of a %s match holds a secret, another's token or an unseen piece",
    async (rules) => {
      const drawn = [];
      const { match, spectator, clock } = testServer({
        dealerFor: undefined,
        randomBytes: (count) => drawn[drawn.push(randomBytes(count)) - 1],
      });
      const { ada, bob, code, room } = await match({ create: { rules }, hello: { echo: true } });
      const cy = await spectator(code);
      while (cy.room.phase === "playing") {
        ada.tap("wallLeft floor soft hard");
        bob.tap("wallRight floor soft hard");
        clock.advance({ frames: 40 });
      }
      const secret = drawn.find(({ length }) => length === 32);
      const forms = [
        ...["hex", "base64", "base64url"].map((form) => secret.toString(form).slice(0, 16)),
        [...secret].join().slice(0, 16),
      ];
      const { log, rules: played } = room.view.match.hosted.match;
      const dealt = log.flatMap(([type, pieces]) => (type === "deal" ? pieces.map(([kind]) => kind) : [])).join("");
      for (const client of [ada, bob, cy]) {
        const tokens = [ada, bob].filter((each) => each !== client).map((each) => each.room.token.split(".")[1]);
        for (const hidden of [...forms, ...tokens]) expect(client.texts.join()).not.toContain(hidden);
        const boards = [];
        for (const change of client.all("state").flatMap((state) => state.boards)) {
          boards[change.seat] = { ...boards[change.seat], ...change };
          const { pieces, next, nextFacings, end } = boards[change.seat];
          expect([next.length, nextFacings.length]).toEqual([played.preview, played.preview]);
          if (!end) expect(next).toBe(dealt.slice(pieces + 1, pieces + 1 + played.preview));
        }
        expect(boards[0].pieces).toBeGreaterThan(4);
      }
    },
  );
});

describe("pacing", () => {
  test.each([
    ["has fallen silent", Number.POSITIVE_INFINITY, 8],
    ["sends the usual heartbeats", 6, 10],
    ["sends one on every frame", 1, 20],
  ])(
    "a second of constant movement at the slowest pace: 60 states to a plain player, 10 to spectators, and for an echoing one that %s",
    async (_, every, states) => {
      const { ada, bob, code, spectator, trailing, beat } = await echoing({ pace: () => SLOWEST_PACE });
      const [cy, dee] = [await spectator(code), await spectator(code)];
      for (const client of [ada, bob, cy, dee]) client.forget();
      trailing(60, (frame) => {
        bob.say({ type: "input", key: frame % 2 ? "left" : "right", down: true });
        if (frame % every === 0) beat(frame);
      });
      expect([bob, ada, cy].map((client) => client.all("state").length)).toEqual([60, states, 10]);
      expect(cy.all("state")).toEqual(dee.all("state"));
    },
  );

  test("at the fastest pace, a move is sent on before any time passes, but not back to the one who predicted it", async () => {
    const { ada, bob, code, spectator, stamp, clock } = await echoing();
    const cy = await spectator(code);
    clock.advance({ frames: 1 });
    for (const client of [ada, bob, cy]) client.forget();
    stamp("cw", 1);
    stamp("left", 1);
    expect([ada, cy].map((client) => client.all("state").length)).toEqual([0, 2]);
    bob.tap("cw");
    expect([ada, cy].map((client) => client.all("state").length)).toEqual([1, 3]);
  });

  test("a player with echo and the feature is told the pace with each complete state, and when it changes", async () => {
    let pace = FASTEST_PACE;
    const { match, clock } = testServer({ pace: () => pace });
    const { ada } = await match({ hello: { echo: true, features: ["pace"] } });
    const { ada: withoutFeature } = await match({ hello: { echo: true } });
    for (pace of [PACES[4], PACES[5], SLOWEST_PACE]) clock.advance({ frames: 10 });
    ada.say({ type: "sync" });
    expect(ada.all("pace").map(({ frames }) => frames)).toEqual([0, 2, 6, 6]);
    expect(withoutFeature.all("pace")).toEqual([]);
  });

  test("an echoing player's board is confirmed every 10 frames, changed or not, and a lock at once", async () => {
    const { ada, clock, stamp } = await echoing();
    ada.forget();
    clock.advance({ frames: 31 });
    stamp("hard", 31);
    expect(ada.all("state").map(({ frame }) => frame)).toEqual([10, 20, 30, 31]);
  });
});

describe("a pause of the server's own event loop is charged to nobody", () => {
  test("a short one is made up gently, with no credit spent", async () => {
    const { clock, beat, trailing, board } = await echoing({ limits: { lagCreditFrames: 0 } });
    trailing(10, beat);
    clock.freeze({ seconds: 1.5 });
    clock.advance({ frames: 1 });
    expect([board(0).frame, board(1).frame]).toEqual([10, 12]);
    for (let frame = 12; frame <= 190; frame += 2) {
      clock.advance({ frames: 1 });
      expect(board(0).frame).toBe(frame - 2);
      beat(frame);
    }
    clock.advance({ seconds: 10 });
    expect(board(1).frame).toBe(10 + 90 + 1 + 90 + 600);
  });

  test("a long one is left out: nobody is dropped, keys sent during it count, and a new epoch follows", async () => {
    const { ada, bob, clock, stamp, board } = await echoing();
    const { epoch } = ada;
    clock.freeze({ seconds: 40 });
    clock.advance({});
    stamp("hard", 30);
    clock.advance({ frames: 3 });
    expect([ada.errors(), bob.errors(), ada.epoch > epoch]).toEqual([[], [], true]);
    expect([board(0).pieces, board(0).frame, board(1).frame < 10]).toEqual([1, 30, true]);
  });
});

test("no epoch of a rematch repeats one of the match before", async () => {
  const { ada, bob, topOut, beat, begin } = await echoing();
  const first = ada.epoch;
  topOut(bob);
  beat(1);
  begin(ada, bob);
  expect(ada.epoch).toBeGreaterThan(first);
});
