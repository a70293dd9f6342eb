import { Match, RULE_SETS, rulesFor, viewOf } from "@wellduel/engine";
import { boardFrom, play } from "@wellduel/engine/testing";
import { expect, test } from "vitest";
import { hintFor } from "./hint.ts";
import { review } from "./review.ts";
import { shortlist } from "./shortlist.ts";
import { TurnRecorder } from "./turns.ts";

/** A short preview keeps the searches small. */
const rulesOf = (name = "modern", options = {}) => rulesFor(RULE_SETS[name], 2, { preview: 2, ...options });
const WELL = "#########. ".repeat(4);
const SLOT = "##........ #...###### ##.#######";

/** In the script, a key is tapped, a number waits so many frames, and `+4` is an attack of 4 rows. */
function* steps(picture, pieces, script, rules = rulesOf()) {
  const match = new Match(rules);
  match.boards[0].stack = boardFrom(picture).stack;
  const entries = script.split(" ").flatMap((step) => {
    if (step.startsWith("+")) return [["attack", [0, 0], [Array(Number(step)).fill(0b1111101111), []]]];
    if (/^\d/.test(step)) return [["releaseAll", 0, Number(step)]];
    return ["press", "release"].map((type) => [type, 0, 0, step]);
  });
  for (const entry of [["deal", [...pieces].map((kind) => [kind, 0])], ...entries]) {
    match.apply(entry);
    yield match;
  }
}

const findingsOf = (...game) => [...review(steps(...game), 0)].at(-1).findings;
const reasonsOf = (...game) => findingsOf(...game).map(({ reason }) => reason);

function turnsOf(mostTurns, ...game) {
  const recorder = new TurnRecorder(0, mostTurns);
  for (const match of steps(...game)) recorder.record(match);
  return recorder.turns;
}

test.each([
  [{ code: "blockedWell", column: 10 }, WELL, "OJL", "wallRight hard"],
  [{ code: "madeHole", cells: 3 }, "......JJJJ", "IJL", "hard"],
  [{ code: "missedSpin", kind: "T", lines: 2 }, SLOT, "TOO", "wallRight hard"],
  [{ code: "spoiledSlot", lines: 2 }, SLOT, "OTJ", "left left hard"],
  [{ code: "missedFour" }, `##........ ${WELL}`, "IJL", "hard"],
  [{ code: "missedAllClear" }, "########.. ########..", "OSZ", "hard"],
  [{ code: "didNotCancel", rows: 4 }, `##........ ${WELL}`, "IJL", "+6 hard"],
  [{ code: "toppedOut" }, `${"...###.... ".repeat(2)} ${"...####... ".repeat(17)}`, "OJL", "floor hard"],
])("it finds %j", (reason, ...game) => {
  expect(reasonsOf(...game, rulesOf("modern", { hold: false }))).toEqual([reason]);
});

test("the best move is no finding, and the better line is played on the boards that it leaves", () => {
  const picture = `##........ ${WELL}`;
  expect(findingsOf(picture, "IJL", "cw wallRight hard", rulesOf("modern", { hold: false }))).toEqual([]);
  const [{ piece, played, better }] = findingsOf(picture, "OIJ", "wallRight hard");
  expect([piece, played.cells.map(([x]) => x).toSorted()]).toEqual([1, [8, 8, 9, 9]]);
  const cellsIn = (rows) => rows.join("").replaceAll(".", "").length;
  expect(better.some(({ lines }) => lines === 4)).toBe(true);
  expect(cellsIn(better[1].rows)).toBe(cellsIn(better[0].rows) + 4 - 10 * better[0].lines);
});

test("pieces beyond the preview change nothing, and are not given away", () => {
  const [first, second] = ["OJLIIII", "OJLSSSS"].map((pieces) => findingsOf(WELL, pieces, "wallRight hard"));
  expect(first).toEqual(second);
  expect(first[0].board.upcoming).toHaveLength(2);
});

test("garbage that came after the piece appeared is not blamed on it", () => {
  const reasons = reasonsOf(`##........ ${WELL}`, "IJL", "5 +6 hard", rulesOf("modern", { hold: false }));
  expect(reasons).toEqual([{ code: "missedFour" }]);
});

test("no move is blamed in a lost position, nor in the last lines of a sprint", () => {
  expect(findingsOf("#.#.#.#.#. ".repeat(19), "OOO", "hard")).toEqual([]);
  const sprintTo = (lines) => ({ ...rulesOf("modern", { mode: "sprint" }), goal: { lines, frames: 1000 } });
  expect([4, 40].map((lines) => findingsOf(WELL, "OJL", "wallRight hard", sprintTo(lines)).length)).toEqual([0, 1]);
});

test("pieces that lock by themselves are seen one by one, and only the latest are kept", () => {
  const turns = (most) => turnsOf(most, "", "OJLSZT", "4000").map(({ played }) => played.piece.kind);
  expect(turns(9).slice(0, 3)).toEqual(["O", "J", "L"]);
  expect(turns(1)).toEqual(turns(9).slice(-1));
});

test("a piece that lands on garbage which rose meanwhile is judged on the stack that it first saw", () => {
  const [{ board, lastBoard, played }] = turnsOf(9, "", "OJL", "5 +2 50 floor soft", rulesOf("classic"));
  expect([board.stack.rows.length, lastBoard.stack.rows.length]).toEqual([0, 2]);
  expect(played).toEqual(turnsOf(9, "", "OJL", "floor soft", rulesOf("classic"))[0].played);
});

test("with no preview, the piece that a first hold brings out is judged from there", () => {
  const [{ board, played }] = findingsOf(WELL, "JOL", "3 hold wallRight hard", rulesOf("modern", { preview: 0 }));
  expect([viewOf(board).hold, played.kind, played.hold]).toEqual(["J", "O", false]);
});

test("a mistake's aftermath is left out, unless it costs far more", () => {
  const mistake = (piece, cost, code, x) => ({ piece, cost, reason: { code }, played: { cells: [[x, 0]] } });
  const listed = shortlist([
    mistake(1, 3, "blockedWell", 9),
    mistake(2, 4, "coveredHole", 9),
    mistake(3, 2, "madeHole", 0),
    mistake(4, 9, "coveredHole", 9),
    mistake(20, 5, "missedFour", 0),
    mistake(21, 5, "missedFour", 4),
  ]);
  expect(listed.map(({ piece }) => piece)).toEqual([4, 20, 1, 3]);
});

test("a hint holds for a spin, and a board with no piece has none", () => {
  const board = boardFrom(SLOT, rulesOf("modern", { preview: 1 }));
  expect(hintFor(board)).toBeNull();
  play(board, "OT");
  expect(hintFor(board)[0]).toMatchObject({ kind: "T", hold: true, spin: "full", lines: 2, attack: 4 });
});
