import { botLevel } from "@wellduel/bot";
import { customRuleSet, RULE_SET_NAMES, RULE_SETS, rulesFor } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { randomRuleChanges } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { playGame } from "./game.ts";

const PIECES = 20;

function alone(name, changes, level, pieces) {
  const rules = rulesFor(customRuleSet(RULE_SETS[name], changes), 1);
  const onFrame = ({ boards }) => boards[0].pieces >= pieces;
  return playGame({ rules, levels: [botLevel(level)], seed: 1, onFrame }).boards[0];
}

test("under random rules, two bots keep their pace", () => {
  for (let seed = 1; seed <= Number(process.env.RULE_SEEDS ?? 16); seed++) {
    const draw = seededDraw(seed);
    const name = RULE_SET_NAMES[seed % RULE_SET_NAMES.length];
    const rules = rulesFor(customRuleSet(RULE_SETS[name], randomRuleChanges(draw)), 2);
    const levels = [botLevel(3), botLevel(1 + draw(3))];
    const onFrame = ({ boards }) => boards[0].pieces >= PIECES;
    const { boards } = playGame({ rules, levels, seed, onFrame });
    for (const [seat, { pieces, frame }] of boards.entries()) {
      // Without a hard drop, each piece has to wait out the lock delay.
      const waitFrames = rules.keys.includes("hard") ? 0 : (rules.lockDelay?.frames ?? 0);
      const pieceFrames = 60 / levels[seat].piecesPerSecond + waitFrames + 2;
      expect(frame, `seed ${seed}`).toBeLessThanOrEqual((pieces + 1) * pieceFrames);
    }
  }
});

test.each([
  ["league", { lockDelay: 0 }],
  ["league", { lockDelay: 1, lockResets: 1 }],
  ["league", { kicks: "none" }],
  ["league", { gravity: 20 }],
  ["classic", { spins: "all", kicks: "srs", attackMini: [3, 5, 7, 9], backToBack: 1, lockDelay: 20 }],
])("it clears lines under %s with %j", (name, changes) => {
  const { end, lines } = alone(name, changes, 3, 50);
  expect([end, lines >= 10]).toEqual([null, true]);
});

test.each([0.02, 1, 20])("at %d rows a frame, its keys land spins of pieces other than the T", (gravity) => {
  const rules = rulesFor(customRuleSet(RULE_SETS.league, { gravity }), 1);
  const spins = new Set();
  function onFrame({ boards: [{ lastLock, pieces }] }) {
    if (lastLock?.spin === "mini" && lastLock.kind !== "T" && lastLock.cleared.length > 0) spins.add(pieces);
    return spins.size === 3 || pieces >= 100;
  }
  playGame({ rules, levels: [botLevel(4)], seed: 1, onFrame });
  expect(spins.size).toBe(3);
});
