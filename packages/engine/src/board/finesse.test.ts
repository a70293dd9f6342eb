import { describe, expect, test } from "vitest";
import { finesseTable } from "../match/finesse-table.ts";
import { sortedCells } from "../piece/locate.ts";
import { RULE_SETS, rulesFor } from "../rules/rules.ts";
import { boardFrom, play } from "../testing/pictures.ts";
import { KINDS } from "../units.ts";
import { dealTo } from "./keys.ts";

const practice = { gravity: false, garbagePerMinute: 0, trainer: false };

function judged(picture, rules, deal) {
  const board = { ...boardFrom(picture, rules), finesse: finesseTable(rules), faults: 0 };
  if (deal) dealTo(board, [deal]);
  return board;
}

/** As a player presses them: a direction is tapped, or held until the wall. */
const PRESSES = ["left", "right", "+left 60 -left", "+right 60 -right", "cw", "ccw"];

describe.each(Object.entries(RULE_SETS))("under %s", (_, ruleSet) => {
  const rules = rulesFor(ruleSet, 1, { practice });
  const empty = judged("", rules);
  const presses = PRESSES.filter((press) => press !== "ccw" || rules.keys.includes("ccw"));
  function after(deal, keys) {
    const board = { ...empty, motion: { ...empty.motion } };
    dealTo(board, [deal]);
    play(board, "", keys.join(" "));
    const pose = JSON.stringify(board.motion.piece);
    const lock = play(board, "", rules.keys.includes("hard") ? "hard" : "floor soft");
    return { board, pose, cells: String(sortedCells(lock.cells)) };
  }

  test("finesse agrees with a breadth-first search over real keys, for every piece, column and facing", () => {
    for (const kind of KINDS)
      for (const facing of rules.shapes[kind].facings.keys()) {
        if (facing > 0 && rules.deal === "bag") continue;
        const [deal, fewest, seen, queue] = [{ kind, facing }, new Map(), new Set(), [[]]];
        const wrong = [];
        for (const keys of queue) {
          const { board, pose, cells } = after(deal, keys);
          if (!fewest.has(cells)) fewest.set(cells, keys.length);
          if (board.faults !== keys.length - fewest.get(cells)) wrong.push({ deal, keys, faults: board.faults });
          if (seen.has(pose)) continue;
          if (board.lastFault && after(deal, board.lastFault.shortest).cells !== cells) wrong.push(board.lastFault);
          seen.add(pose);
          queue.push(...presses.map((press) => [...keys, press]));
        }
        expect(wrong).toEqual([]);
        if (rules.deal === "bag") expect(fewest.size).toBe({ O: 9, I: 17, S: 17, Z: 17 }[kind] ?? 34);
      }
  });
});

test.each([
  ["a 180 is one key, and never a fault", "", "T", "flip hard", 0],
  ["three rotations for one", "", "T", "cw cw cw hard", 2],
  ["keys before a hold, the hold and a soft drop do not count", "", "TO", "left right hold soft soft hard", 0],
  ["a direction that is still held from the piece before is free", "", "OO", "+left 20 hard 20 -left hard", 0],
  ["a piece that is moved after it lands is not judged", "", "O", "floor left right hard", 0],
  ["nor is a tuck by a held direction", "##........ .......... ..........", "O", "left right floor +left 25 hard", 0],
  ["a straight drop beside an overhang is", "##........ .......... ..........", "O", "left right hard", 2],
  ["nothing is on a stack that may be in the way", "#......... ".repeat(17), "O", "left right hard", 0],
])("%s", (_, picture, pieces, script, faults) => {
  const board = judged(picture, rulesFor(RULE_SETS.modern, 1));
  expect(play(board, pieces, script)).not.toBeNull();
  expect(board.faults).toBe(faults);
});
