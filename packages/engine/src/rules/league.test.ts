import { describe, expect, test } from "vitest";
import { advanceTo } from "../board/deadlines.ts";
import { queueGarbage } from "../board/garbage.ts";
import { rowTicks, TICKS_PER_FRAME } from "../board/gravity.ts";
import { worthOf } from "../board/scoring.ts";
import { Referee } from "../match/referee.ts";
import { cellsOf, turn } from "../piece/movement.ts";
import { boardFrom, draw, pieceCells, play, rows, stackFrom } from "../testing/pictures.ts";
import { seededDealer } from "../testing/seeded.ts";
import { LEAST_OF_A_COMBO, league } from "./league.ts";
import { modern } from "./modern.ts";
import { rulesFor } from "./rules.ts";

const LEAGUE = rulesFor(league, 2);
const MODERN = rulesFor(modern, 2);
const SECOND = 60;

describe("rotation", () => {
  const mirrored = (cells) => cells.map(([x, y]) => [9 - x, y]);
  const sorted = (cells) => cells.map(String).sort();

  test("a flat I on the floor rotates left as it does right, mirrored, which in modern it does not", () => {
    const landings = ({ shapes }) =>
      [1, 3].map((quarters) =>
        cellsOf(shapes, turn(shapes, [], { kind: "I", facing: 0, x: 3, y: -2 }, quarters).piece),
      );
    const [right, left] = landings(league);
    expect(sorted(left)).toEqual(sorted(mirrored(right)));
    const { terrain } = stackFrom(`
      ....##....
      ..........`);
    const underRoof = ({ shapes }, quarters) =>
      cellsOf(shapes, turn(shapes, terrain, { kind: "I", facing: 0, x: 3, y: 0 }, quarters).piece)[0][0];
    expect([underRoof(league, 1), underRoof(league, 3)]).toEqual([6, 3]);
    expect([underRoof(modern, 1), underRoof(modern, 3)]).toEqual([3, 3]);
  });
});

describe("spins", () => {
  const S_SLOT = `
    ####..####
    ###..#####`;

  test("an S twisted into a slot that it cannot leave is a mini, and in modern nothing", () => {
    const script = "cw left floor cw hard";
    const board = boardFrom(`${S_SLOT}\n.#########`, LEAGUE);
    expect(play(board, "SO", script)).toMatchObject({ kind: "S", spin: "mini", cleared: [1, 2] });
    // 1 for a mini double, and 1 because its rows were garbage.
    expect([board.attack, board.chain]).toEqual([2, 1]);
    expect(play(boardFrom(`${S_SLOT}\n.#########`), "SO", script)).toMatchObject({ spin: "none", cleared: [1, 2] });
  });

  test("a piece that could be lifted out is no spin", () => {
    expect(play(boardFrom("####..####\n.#########", LEAGUE), "OO", "floor cw hard").spin).toBe("none");
  });

  test("a T that is kicked down into a triple is full", () => {
    const board = boardFrom(
      `
      ##........
      #.........
      #.########
      #..#######
      #.########
      .#########`,
      LEAGUE,
    );
    expect(play(board, "TO", "floor wallLeft cw hard")).toMatchObject({ spin: "full", attack: 7 });
  });
});

describe("attack", () => {
  /** A step is its lines, after `m` for a mini or `t` for a full spin, and before `*` for an all clear or `g` for garbage. */
  function run(steps, frame = 0) {
    let streak = { combo: 0, backToBack: false };
    return steps.split(" ").map((step) => {
      const spin = { m: "mini", t: "full" }[step[0]] ?? "none";
      const lines = Number(/\d/.exec(step));
      const clear = { lines, spin, emptied: step.includes("*"), garbage: Number(step.includes("g")), frame };
      const worth = worthOf(league, streak, clear);
      streak = worth.streak;
      return worth.attacks;
    });
  }
  const sent = (steps, frame) => run(steps, frame).map((attacks) => attacks.reduce((sum, rows) => sum + rows, 0));

  test.each([
    ["plain clears", "1 0 2 0 3 0 4", [0, 0, 1, 0, 2, 0, 4]],
    ["spins of any piece are difficult, and add 1 from the second", "m1 0 m2 0 m3 0 t2", [0, 0, 2, 0, 3, 0, 5]],
    ["a combo multiplies", "2 2 4 4", [1, 1, 6, 8]],
    ["singles alone grow by the logarithm", Array(17).fill(1).join(" "), [0, 0, 1, 1, 1, 1, ...Array(10).fill(2), 3]],
    ["a four or a spin that clears garbage adds 1, and a triple does not", "4g 0 3g 0 m1g", [5, 0, 2, 0, 1]],
    ["an all clear adds 5, and starts a chain", "1* 0 4", [5, 0, 5]],
    ["a chain of 4 ends with no surge", "4 0 4 0 4 0 4 0 1", [4, 0, 5, 0, 5, 0, 5, 0, 0]],
  ])("%s", (_, steps, expected) => {
    expect(sent(steps)).toEqual(expected);
  });

  test.each([
    [5, [1, 1, 2, 1]],
    [6, [2, 2, 1, 1]],
    [10, [3, 3, 3, 1]],
  ])("a double that ends a chain of %i sends the surge first, in three", (chain, attacks) => {
    expect(run(`${"m1 0 ".repeat(chain)}2`).at(-1)).toEqual(attacks);
  });

  test("after 3:00 the multiplier gains 0.008 a second, on all but the garbage bonus", () => {
    expect([180, 211, 212, 305].map((seconds) => sent("4", seconds * SECOND)[0])).toEqual([4, 4, 5, 8]);
    expect(run("4g*", 305 * SECOND)).toEqual([[9, 10]]);
  });

  test("the least of a combo is ln(1 + 1.25 k)", () => {
    const exact = LEAST_OF_A_COMBO.map((_, k) => (k < 2 ? 0 : Math.floor(1000 * Math.log1p(1.25 * k))));
    expect(LEAST_OF_A_COMBO).toEqual(exact);
  });

  test("a surge cancels from its front, each attack has its own hole, and a resumed match deals on alike", () => {
    const dealer = () => ({ ...seededDealer(LEAGUE, 3), pieces: () => [{ kind: "O", facing: 0 }] });
    const referee = new Referee(LEAGUE, dealer());
    const [attacker, victim] = referee.match.boards;
    Object.assign(attacker, { chain: 10, stack: stackFrom("####..####\n####..####\n.#########") });
    queueGarbage(attacker, [".GGGGGGGGG"], 99);
    referee.key(0, "hard", true);
    expect(attacker.lastLock).toMatchObject({ attack: 10, surge: 9 });
    const runs = victim.incoming
      .map(({ row }) => row.indexOf("."))
      .join("")
      .match(/(.)\1*/g);
    expect(runs.map(({ length }) => length)).toEqual([2, 3, 3, 1]);

    const [live, resumed] = [dealer(), dealer()];
    live.garbage(9, [2, 5, 8]);
    new Referee(LEAGUE, resumed, referee.match.log);
    expect(resumed.garbage(5, [1, 2])).toEqual(live.garbage(5, [1, 2]));
  });

  test("at most 100 rows wait on a board", () => {
    const referee = new Referee(LEAGUE, { ...seededDealer(LEAGUE, 1), pieces: () => [{ kind: "O", facing: 0 }] });
    Object.assign(referee.board(0), { chain: 300, stack: stackFrom("####..####\n.#########") });
    referee.key(0, "hard", true);
    expect([referee.board(0).attack, referee.board(1).incoming.length]).toEqual([299, 100]);
  });
});

describe("time and losing", () => {
  test.each([
    [0, 0.02],
    [120, 0.02],
    [180, 0.23],
    [400, 1],
  ])("after %i s gravity is %f rows a frame", (seconds, speed) => {
    const board = boardFrom("", LEAGUE);
    advanceTo(board, seconds * SECOND);
    expect(TICKS_PER_FRAME / rowTicks(board)).toBeCloseTo(speed, 4);
  });

  const tower = (height) => "...####...\n".repeat(height);

  test("a piece that locks above the visible rows does not lose, as it does in modern", () => {
    const ends = [LEAGUE, MODERN].map((rules) => {
      const board = boardFrom("##.####...\n".repeat(20), rules);
      play(board, "OO", "wallLeft hard");
      return board.end?.reason;
    });
    expect(ends).toEqual([undefined, "topout"]);
  });

  test.each([
    ["after a clear, a blocked piece is lifted", "..########", undefined],
    ["with no clear, it loses", "..#######.", "topout"],
  ])("%s", (_, floor, end) => {
    const board = boardFrom("", LEAGUE);
    play(board, "OT", "wallLeft");
    board.stack = stackFrom(tower(22) + floor);
    play(board, "", "hard");
    expect([board.end?.reason, board.lastLock.clutch]).toEqual([end, end ? undefined : true]);
    if (end) return;
    expect(Math.min(...pieceCells(board).map(([, y]) => y))).toBe(22);
    expect(draw(board, 24).slice(0, 3)).toEqual(rows("....@..... ...@@@.... ...####..."));
  });
});
