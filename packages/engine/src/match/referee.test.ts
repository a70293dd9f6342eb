import { describe, expect, test } from "vitest";
import { RULE_SETS, rulesFor } from "../rules/rules.ts";
import { stackFrom, VERSUS } from "../testing/pictures.ts";
import { seededDealer } from "../testing/seeded.ts";
import { MATCH_LIMIT_FRAMES } from "../units.ts";
import { Referee } from "./referee.ts";

const FOUR_READY = `#......... ${"#########. ".repeat(4)}`;
const BRIM = ".########. ".repeat(20);
const SEAT_ORDERS = [[[0, 1]], [[1, 0]]];

/** A match in which every piece is an I. */
function matchOn(pictures, rules = VERSUS) {
  const referee = new Referee(rules, { ...seededDealer(rules, 1), pieces: () => [{ kind: "I", facing: 0 }] });
  pictures.forEach((picture, seat) => {
    referee.board(seat).stack = stackFrom(picture);
  });
  return referee;
}

function press(referee, seat, keys) {
  for (const key of keys.split(" ")) referee.key(seat, key, true);
}

/** Leaves the piece on a stack that reaches the top, so that its next lock tops out. */
function doom(referee, seat) {
  const board = referee.board(seat);
  board.motion.piece = { ...board.motion.piece, y: board.motion.piece.y + 1 };
  board.stack = stackFrom(BRIM);
}

describe("attacks", () => {
  test("join the victim's queue with one hole, due 45 frames after the later board", () => {
    const referee = matchOn([FOUR_READY, ""]);
    referee.advance([1], 20);
    press(referee, 0, "cw wallRight hard");
    const { incoming } = referee.board(1);
    expect(incoming).toEqual(Array(4).fill({ row: incoming[0].row, sender: 0, dueFrame: 65 }));
    expect(incoming[0].row).toMatch(/^G*\.G*$/);
  });

  test.each(SEAT_ORDERS)("of one frame cancel, by timer and by key, in seat order %j", (seats) => {
    for (const keys of ["cw wallRight floor", "cw wallRight hard"]) {
      const referee = matchOn([FOUR_READY, FOUR_READY]);
      for (const seat of seats) press(referee, seat, keys);
      referee.advance(seats, 30);
      expect(referee.match.boards).toMatchObject(Array(2).fill({ lines: 4, attack: 4, incoming: [] }));
    }
  });

  test("cross where nothing cancels", () => {
    const referee = matchOn([FOUR_READY, FOUR_READY], rulesFor(RULE_SETS.classic, 2));
    for (const seat of [0, 1]) press(referee, seat, "cw wallRight floor");
    referee.advance([0, 1], 36);
    expect(referee.match.boards.map(({ incoming }) => incoming.length)).toEqual([4, 4]);
  });
});

describe("results", () => {
  test.each(SEAT_ORDERS)("both boards filling on one frame is a draw, in seat order %j", (seats) => {
    const referee = matchOn([]);
    referee.advance(seats, 9);
    for (const seat of seats) {
      doom(referee, seat);
      press(referee, seat, "hard");
    }
    expect(referee.match.result).toEqual({ winner: null, reason: "topout" });
  });

  test.each(Object.keys(RULE_SETS))("two idle %s boards draw", (name) => {
    const rules = rulesFor(RULE_SETS[name], 2);
    const referee = new Referee(rules, seededDealer(rules, 7));
    referee.advance([0, 1], MATCH_LIMIT_FRAMES);
    expect(referee.match.result).toEqual({ winner: null, reason: "topout" });
  });

  test("a top-out stands once the other board is past its frame", () => {
    const referee = matchOn([]);
    referee.advance([0], 20);
    doom(referee, 0);
    press(referee, 0, "hard");
    referee.advance([1], 20);
    expect(referee.match.result).toBeNull();
    referee.advance([1], 21);
    expect(referee.match.result).toEqual({ winner: 1, reason: "topout" });
  });

  test("the earlier top-out loses, though it is received later", () => {
    const referee = matchOn([]);
    referee.advance([0], 20);
    referee.advance([1], 19);
    for (const seat of [0, 1]) {
      doom(referee, seat);
      press(referee, seat, "hard");
    }
    expect(referee.match.result).toEqual({ winner: 0, reason: "topout" });
  });

  test("a pending top-out is settled before a forfeit", () => {
    const referee = matchOn([]);
    referee.advance([0], 20);
    doom(referee, 0);
    press(referee, 0, "hard");
    referee.stop({ winner: 0, reason: "forfeit" });
    expect(referee.match.result).toEqual({ winner: 1, reason: "topout" });
    expect(referee.match.log.filter(([type]) => type === "end")).toHaveLength(1);
  });

  test("the time limit is a draw", () => {
    const referee = matchOn([], { ...VERSUS, goal: { lines: null, frames: 100 } });
    referee.advance([0, 1], 500);
    expect(referee.match.result).toEqual({ winner: null, reason: "time" });
    expect(referee.board(0).frame).toBe(100);
  });
});

test("a view shows the preview and no piece beyond it, and the prediction state only to their player", () => {
  const rules = rulesFor(RULE_SETS.modern, 2, { preview: 2 });
  const views = new Referee(rules, seededDealer(rules, 3)).match.viewFor({ echoes: [1] });
  expect(views.map(({ board }) => board.next.length)).toEqual([2, 2]);
  expect(views.map(({ prediction }) => prediction && Object.keys(prediction))).toEqual([
    null,
    ["frame", "dueFrames", "motion"],
  ]);
});
