// In the inner loops, `expect` would take most of the time.
import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advanceTo } from "../board/deadlines.ts";
import { queueGarbage } from "../board/garbage.ts";
import { applyKey } from "../board/keys.ts";
import { predictionStateOf, restoreBoard, viewOf } from "../board/view.ts";
import { fits } from "../piece/movement.ts";
import { RULE_SETS, rulesFor } from "../rules/rules.ts";
import { seededDealer } from "../testing/seeded.ts";
import { INPUTS } from "../units.ts";
import { hashMatch } from "./hash.ts";
import { Match } from "./match.ts";
import { Referee } from "./referee.ts";

const RUNS = { seed: 2026, numRuns: 60 };

const step = fc.record({
  seat: fc.integer({ min: 0, max: 1 }),
  wait: fc.oneof(fc.integer({ min: 0, max: 6 }), fc.integer({ min: 0, max: 90 })),
  key: fc.constantFrom(...INPUTS),
  down: fc.boolean(),
});
const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((count) => count / 10);
const handling = fc.oneof(
  fc.record({ das: fc.integer({ min: 1, max: 30 }), arr: fc.nat(3), soft: fc.nat(3) }),
  fc.record({
    ...{ das: tenths(1, 12), arr: tenths(0, 2), soft: tenths(0, 2), dasCut: tenths(0, 4) },
    ...{ softFactor: fc.constantFrom(0, 5, 40), keepCharge: fc.boolean(), guard: fc.boolean() },
    ...{ initialTurn: fc.boolean(), initialHold: fc.boolean() },
  }),
);
const game = fc.record({
  seed: fc.nat(),
  level: fc.constantFrom(1, 8, 20),
  handling,
  steps: fc.array(step, { minLength: 100, maxLength: 300 }),
});

/** Random keys clear no lines with real pieces. With two kinds as wide as the board, they clear and attack often. */
function withBars(ruleSet) {
  const bar = { ...ruleSet.shapes.O, facings: [Array.from({ length: 10 }, (_, x) => [x, 0])] };
  const attack = { ...ruleSet.attack, allClear: null, clears: { ...ruleSet.attack.clears, none: [0, 2, 2, 2, 2] } };
  return { ...ruleSet, attack, shapes: { ...ruleSet.shapes, I: bar, O: bar } };
}

function start(ruleSet, { seed, level, handling }) {
  const rules = rulesFor(ruleSet, 2, { level });
  const referee = new Referee(rules, seededDealer(rules, seed));
  referee.setHandling(0, handling);
  return referee;
}

function playOut(referee, steps, afterEach = () => {}) {
  for (const { seat, wait, key, down } of steps) {
    referee.advance([seat], referee.board(seat).frame + wait);
    referee.key(seat, key, down);
    afterEach(referee.board(seat));
  }
  referee.stop({ winner: 0, reason: "forfeit" });
  return referee.match;
}

const cellCount = (rows) => rows.join("").replaceAll(".", "").length;

describe.each(Object.entries(RULE_SETS))("%s", (_, ruleSet) => {
  test("the same log gives the same boards and the same hash", () => {
    const hashes = new Set();
    let attacks = 0;
    fc.assert(
      fc.property(game, (setup) => {
        const live = playOut(start(withBars(ruleSet), setup), setup.steps);
        const replayed = Match.replay(live.rules, JSON.parse(JSON.stringify(live.log)));
        expect(replayed.viewFor({ echoes: [0, 1] })).toEqual(live.viewFor({ echoes: [0, 1] }));
        expect(hashMatch(replayed)).toBe(hashMatch(live));
        hashes.add(hashMatch(live));
        attacks += live.log.filter(([type]) => type === "attack").length;
      }),
      RUNS,
    );
    expect(hashes.size).toBeGreaterThan(RUNS.numRuns * 0.9);
    expect(attacks).toBeGreaterThan(RUNS.numRuns / 2);
  });

  test("any split of an advance gives the same board", () => {
    fc.assert(
      fc.property(game, fc.integer({ min: 1, max: 7 }), (setup, stride) => {
        const [whole, split] = [start(ruleSet, setup).board(0), start(ruleSet, setup).board(0)];
        for (const board of [whole, split]) queueGarbage(board, ["GG.GGGG.GG", ".GGGGGGGGG"], 200);
        for (const { wait, key, down } of setup.steps) {
          const frame = whole.frame + wait;
          advanceTo(whole, frame);
          do advanceTo(split, Math.min(frame, split.frame + stride));
          while (split.frame < frame);
          for (const board of [whole, split]) applyKey(board, key, down);
        }
        expect(split).toEqual(whole);
      }),
      RUNS,
    );
  });

  test("a view never changes without the revision, even when a level comes by the clock", () => {
    const hurried = { ...withBars(ruleSet), progression: { by: "frame", first: 50, every: 50 } };
    fc.assert(
      fc.property(game, (setup) => {
        const rules = { ...rulesFor(hurried, 2), progression: hurried.progression };
        const referee = new Referee(rules, seededDealer(rules, setup.seed));
        const { match } = referee;
        const agrees = () =>
          expect(match.viewFor({ echoes: [] }).map(({ board }) => board)).toEqual(match.boards.map(viewOf));
        for (const { seat, wait, key, down } of setup.steps.slice(0, 60)) {
          referee.advance([seat], referee.board(seat).frame + wait);
          agrees();
          referee.key(seat, key, down);
          agrees();
        }
      }),
      { ...RUNS, numRuns: 10 },
    );
  });

  test("cells are conserved and never overlap", () => {
    fc.assert(
      fc.property(game, (setup) => {
        const referee = start(ruleSet, setup);
        const garbage = Array(6).fill("GGG....GGG");
        for (const board of referee.match.boards) queueGarbage(board, garbage, 60);
        playOut(referee, setup.steps, (board) => {
          const { piece } = board.motion;
          if (piece) assert(fits(board.rules.shapes, board.stack.terrain, piece));
          const letters = cellCount(board.stack.rows.map((row) => row.replaceAll("G", ".")));
          if (referee.match.boards.every(({ attack }) => attack === 0)) {
            const risen = cellCount(garbage) - cellCount(board.incoming.map(({ row }) => row));
            assert.equal(cellCount(board.stack.rows), 4 * board.pieces + risen - 10 * board.lines);
          }
          if (board.lines === 0) assert.equal(letters, 4 * board.pieces);
        });
      }),
      RUNS,
    );
  });

  test("a board restored from its view plays on like the original", () => {
    fc.assert(
      fc.property(game, (setup) => {
        const referee = start(ruleSet, setup);
        const original = referee.board(0);
        for (const { wait, key, down } of setup.steps) {
          const copy = restoreBoard(original.rules, viewOf(original), predictionStateOf(original));
          referee.advance([0], original.frame + wait);
          referee.key(0, key, down);
          advanceTo(copy, original.frame);
          applyKey(copy, key, down);
          if (!copy.motion.piece) continue;
          assert.deepEqual([copy.motion, copy.stack, copy.score], [original.motion, original.stack, original.score]);
        }
      }),
      RUNS,
    );
  });
});
