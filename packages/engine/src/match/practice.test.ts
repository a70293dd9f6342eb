import { describe, expect, test } from "vitest";
import { maskOf } from "../board/stack.ts";
import { viewOf } from "../board/view.ts";
import { customRuleSet } from "../rules/custom.ts";
import { RULE_SETS, rulesFor } from "../rules/rules.ts";
import { seededDealer, seededDraw } from "../testing/seeded.ts";
import { HORIZON_FRAMES, KEYS } from "../units.ts";
import { hashBoards, hashMatch } from "./hash.ts";
import { laterPieces } from "./log.ts";
import { Match } from "./match.ts";
import { positionOf, problemWith } from "./position.ts";
import { MOST_UNDOS } from "./practice.ts";
import { Referee } from "./referee.ts";
import { MatchTimeline } from "./timeline.ts";

const RULE_SET_CASES = Object.entries({
  ...RULE_SETS,
  "modern with classic's garbage": customRuleSet({ ...RULE_SETS.modern, garbage: RULE_SETS.classic.garbage }, {}),
});
const STILL = { gravity: false, garbagePerMinute: 0, trainer: false };

function solo(options, position = undefined, ruleSet = RULE_SETS.modern, seed = 1) {
  const rules = rulesFor(ruleSet, 1, options);
  const referee = new Referee(rules, seededDealer(rules, seed), [], position);
  const board = referee.board(0);
  function tap(keys) {
    for (const key of keys.split(" ")) for (const down of [true, false]) referee.key(0, key, down);
  }
  const wait = (frames) => referee.advance([0], board.frame + frames);
  return { referee, match: referee.match, board, tap, wait, ask: (kind, more) => referee.practise({ kind, ...more }) };
}
const practice = (position, options = {}, ...rest) => solo({ practice: { ...STILL, ...options } }, position, ...rest);

function playAtRandom(referee, seat, draw) {
  referee.advance([seat], referee.board(seat).frame + draw(25));
  referee.key(seat, KEYS[draw(KEYS.length)], draw(4) > 0);
}

describe.each(RULE_SET_CASES)("under %s", (_, ruleSet) => {
  test("undo then redo gives the same hash, and the log gives the same game", () => {
    let undone = 0;
    for (let seed = 0; seed < 4; seed++) {
      const draw = seededDraw(seed);
      const options = { gravity: seed % 2 === 0, garbagePerMinute: 60, trainer: seed === 3 };
      const { referee, match, board, ask } = practice(undefined, options, ruleSet, seed);
      for (let step = 0; step < 250; step++) {
        playAtRandom(referee, 0, draw);
        if (draw(60) === 0) ask("options", { options: { ...options, gravity: draw(2) === 0 }, level: 1 });
        if (draw(10) > 0) continue;
        const before = [hashMatch(match), positionOf(board), board.end?.reason];
        let undos = 0;
        for (const most = 1 + draw(4); undos < most && match.practice.canUndo; undos++) ask("undo");
        undone += undos;
        if (draw(4) === 0) continue;
        for (; undos > 0; undos--) ask("redo");
        expect([hashMatch(match), positionOf(board), board.end?.reason]).toEqual(before);
      }
      const resumed = new Referee(board.rules, seededDealer(board.rules, seed), match.log);
      for (const each of [referee, resumed]) {
        each.advance([0], referee.board(0).frame);
        each.practise({ kind: "undo" });
        each.practise({ kind: "position", position: { rows: [], queue: "" } });
        each.practise({ kind: "garbage", rows: 3 });
      }
      expect(resumed.match.log).toEqual(match.log);
      expect(hashMatch(resumed.match)).toBe(hashMatch(match));
    }
    expect(undone).toBeGreaterThan(50);
  });

  test("a board taken over equals the replay's at that frame, and is dealt its later pieces", () => {
    let withGarbage = 0;
    for (let seed = 0; seed < 2; seed++) {
      const [draw, rules] = [seededDraw(seed), rulesFor(ruleSet, 2)];
      const live = new Referee(rules, seededDealer(rules, seed));
      while (!live.match.result) {
        playAtRandom(live, draw(2), draw);
        // Random keys clear no lines.
        const deltas = [0, 1].map((seat) => live.match.deltaOf(seat));
        if (!live.match.result && draw(40) === 0) live.match.apply(["attack", deltas, [[1019], [511, 511]]]);
      }
      const [replay, timeline] = [new Match(rules), new MatchTimeline()];
      for (const entry of live.match.log) {
        replay.apply(entry);
        timeline.record(replay);
      }
      for (let look = 0; look < 15; look++) {
        const source = timeline.at(
          look % 2,
          draw(Math.min(...live.match.boards.map((each) => each.end?.frame ?? each.frame))),
        );
        const position = JSON.parse(JSON.stringify(positionOf(source, laterPieces(replay.log, source))));
        expect(problemWith(rules, position)).toBeNull();
        const { board } = practice(position, {}, ruleSet, 99);
        const counters = { pieces: 0, lines: 0, score: 0, level: 1 };
        expect(hashBoards([viewOf(board)])).toBe(hashBoards([{ ...viewOf(source), ...counters }]));
        const dueIn = ({ incoming, frame }) => incoming.map(({ dueFrame }) => Math.max(0, dueFrame - frame));
        expect([board.motion.piece, dueIn(board)]).toEqual([source.motion.piece, dueIn(source)]);
        withGarbage += Number(board.incoming.length > 0);
      }
    }
    expect(withGarbage).toBeGreaterThan(3);
  });
});

const WELL = new Array(4).fill("GGGGGGGGG.");

test("a position keeps its combo, its chain, and the attack multiplier of its frame", () => {
  const position = { rows: [...WELL, "G........."], queue: "I", combo: 2, chain: 3 };
  const { board, tap, wait } = practice(position, { frame: (180 + 125) * 60 }, RULE_SETS.league);
  wait(6000);
  tap("cw wallRight hard");
  // (4 + 1) × 1.5 for the combo, × 2 for the time, + 1 for garbage.
  expect([board.lastLock.attack, board.chain, board.upcoming.length > 5]).toEqual([16, 4, true]);
});

test("full rows are removed, and a piece that overlaps appears anew", () => {
  const { board } = practice({ rows: ["GGGGGGGGGG", ...WELL], queue: "T", pose: { facing: 0, x: 0, y: 0 } });
  expect([board.stack.rows, board.motion.piece]).toEqual([WELL, { kind: "T", facing: 0, x: 3, y: 18 }]);
});

test.each([
  ["retro", { rows: [], queue: "T", hold: "S" }, { is: "kind", kind: "S" }],
  ["modern", { rows: [], queue: "T", incoming: ["GGGGGGGGGG"] }, { is: "incoming" }],
  ["modern", { rows: new Array(21).fill(WELL[0]), queue: "T" }, { is: "lost" }],
  ["classic", { rows: new Array(20).fill("G........."), queue: "" }, { is: "lost" }],
])("under %s an impossible position is found: %#", (name, position, problem) => {
  expect(problemWith(rulesFor(RULE_SETS[name], 1), position)).toEqual(problem);
});

test("an undo gives back the piece, the hold and the garbage; a new placement drops the redo", () => {
  const { match, board, tap, wait, ask } = practice({ rows: [], queue: "TIO", incoming: [WELL[0]], dueIn: [30] });
  const start = positionOf(board);
  wait(100);
  tap("hold hard");
  expect([board.stack.rows.length, board.incoming]).toEqual([2, []]);
  ask("undo");
  expect([positionOf(board), match.practice.canUndo, match.practice.canRedo]).toEqual([start, false, true]);
  tap("hard");
  expect(match.practice.canRedo).toBe(false);
});

test("a top-out is no result, and can be undone, even past a position that is lost at once", () => {
  const { match, board, tap, ask } = practice();
  while (!board.end) tap("hard");
  ask("position", { position: { rows: new Array(22).fill(WELL[0]), queue: "" } });
  expect([match.result, board.end?.reason]).toEqual([null, "topout"]);
  for (let undos = 0; undos < 3; undos++) ask("undo");
  expect([board.end, board.pieces > 5]).toEqual([null, true]);
});

test("the history is bounded", () => {
  const { match, ask } = practice();
  for (let step = 0; step < MOST_UNDOS + 5; step++) ask("position", { position: { rows: [], queue: "TTTTTTT" } });
  let undos = 0;
  for (; match.practice.canUndo; undos++) ask("undo");
  expect(undos).toBe(MOST_UNDOS);
});

test("without gravity a piece neither falls nor locks, but soft drop moves it", () => {
  const { referee, board, wait, ask } = practice({ rows: [], queue: "T" });
  wait(600);
  expect(board.motion.piece.y).toBe(18);
  referee.key(0, "soft", true);
  wait(600);
  expect([board.motion.piece.y, board.pieces]).toEqual([-1, 0]);
  ask("options", { options: { ...STILL, gravity: true }, level: 1 });
  wait(30);
  expect(board.pieces).toBe(1);
});

test.each([7, 20, 36])("%i rows a minute arrive, each 45 frames before it is due", (garbagePerMinute) => {
  const { board, wait } = practice(undefined, { garbagePerMinute });
  for (let frame = 0; frame < 3605; frame += 7) {
    const waiting = board.incoming.length;
    wait(7);
    if (board.incoming.length > waiting) expect(board.incoming.at(-1).dueFrame).toBe(board.frame + HORIZON_FRAMES);
  }
  expect(board.incoming).toHaveLength(garbagePerMinute);
});

test("garbage that nobody clears stops coming, and an attack cancels it", () => {
  const { match, board, tap, wait } = practice(
    { rows: [...WELL, "G........."], queue: "I" },
    { garbagePerMinute: 240 },
  );
  for (let second = 0; second < 100; second++) wait(60);
  expect([board.incoming.length, match.log.length < 15]).toEqual([40, true]);
  tap("cw wallRight hard");
  expect([board.attack, board.tally.cancelled]).toEqual([4, 4]);
});

test("the trainer takes back a faulty piece, and keeps the count", () => {
  const { match, board, tap } = practice({ rows: [], queue: "OT" }, { trainer: true });
  tap("left left left hard");
  expect([board.pieces, board.motion.piece.kind, board.faults]).toEqual([0, "O", 1]);
  expect(match.practice.fault).toMatchObject({
    pressed: 3,
    shortest: ["wallLeft", "right"],
    cells: expect.arrayContaining([[1, 0]]),
  });
  tap("wallLeft right hard");
  expect([board.pieces, board.faults, match.practice.fault]).toEqual([1, 1, null]);
});

test("a dig race starts with 10 rows, and no hole is above another", () => {
  const { board } = solo({ mode: "dig", goal: 100 });
  const dealer = seededDealer(board.rules, 5);
  const masks = Array.from({ length: 200 }, (_, index) => dealer.garbage(1 + (index % 3))).flat();
  for (const rows of [masks, board.stack.rows.map(maskOf)]) {
    expect(rows.filter((mask, y) => mask === rows[y - 1] || !Number.isInteger(Math.log2(1023 - mask)))).toEqual([]);
  }
  expect([board.stack.rows.length, board.incoming, new Set(masks).size]).toEqual([10, [], 10]);
});
