import { english } from "@wellduel/client-core";
import { describe, expect, test, vi } from "vitest";
import { Menu } from "../input/menu.ts";
import { CellBuffer } from "../output/cell-buffer.ts";
import { difference } from "../output/difference.ts";
import { widthOf } from "../output/text-width.ts";
import { fieldLayout } from "./board-layout.ts";
import { drawDialog } from "./dialog.ts";
import { drawField } from "./field.ts";
import { centre } from "./parts.ts";
import { SMALL_BOARD } from "./small-boards.ts";

const MONOCHROME = { depth: 1, theme: "dark", glyphSet: "unicode" };
const TEAMS = [..."●▲■◆"].map((mark) => ({ name: mark, mark, colour: 0x4aa8ff, left: 2 }));
const stack = (height) => Array(height).fill("GGGGGGGGG.");
const linesOf = ({ glyphs, columns, rows }) =>
  Array.from({ length: rows }, (_, y) => glyphs.slice(columns * y, columns * (y + 1)).join(""));

/** Seat 0 is the player's. `changes` is by seat. */
function fieldOf(count, changes = {}, rest = {}) {
  const boards = Array.from({ length: count }, (_, seat) => ({
    ...{ seat, name: `P${seat}`, own: seat === 0, isLarge: seat === 0, team: null, rows: stack(2), waiting: 0 },
    ...{ label: null, place: null, lines: null, knockouts: 0, ...changes[seat] },
  }));
  return { boards, colourOf: () => 0x77809a, left: `${count} left`, teams: [], news: [], ...rest };
}

function drawn(field, columns = 80, rows = 24, scheme = MONOCHROME) {
  const out = new CellBuffer(columns, rows, scheme);
  const layout = fieldLayout(out, field.boards.length - 1);
  drawField(out, layout, field, english);
  return { out, layout, lines: linesOf(out), text: linesOf(out).join("\n") };
}

const namesIn = (text) => text.match(/P\d+/g);
const smallNames = ({ lines, layout }) =>
  layout.field.smallBoards.map(({ x, y }) => namesIn(lines[y].slice(x, x + SMALL_BOARD.columns))?.[0]);

test.each([3, 8, 30, 100])("with %i boards, the parts lie inside any window and apart", (count) => {
  const faults = [];
  for (const columns of [40, 69, 70, 80, 89, 90, 103, 120, 146, 160, 200, 400])
    for (const rows of [22, 23, 24, 25, 36, 40, 45, 50, 66, 120]) {
      const { field, width, height, measures, whole, well } = fieldLayout({ columns, rows }, count - 1);
      if (!field !== columns < 70) faults.push(["list", columns, rows]);
      if (!field) continue;
      const areas = [
        [0, 0, measures.columns + (whole === 2 ? measures.columns : well + 2), measures.rows - measures.nameRow],
        [field.list.x, 0, field.list.width, height],
        ...field.smallBoards.map(({ x, y }) => [x, y, SMALL_BOARD.columns, SMALL_BOARD.rows]),
      ];
      const meet = ([x, y, w, h], [X, Y, W, H]) => x < X + W && X < x + w && y < Y + H && Y < y + h;
      const isInside =
        width <= columns && height <= rows && areas.every(([x, y, w, h]) => x + w <= width && y + h <= height);
      if (!isInside || areas.some((a) => areas.some((b) => a !== b && meet(a, b)))) faults.push([columns, rows]);
    }
  expect(faults).toEqual([]);
});

describe("the list at 80×24", () => {
  test.each([3, 8])("has all of %i boards, in their order", (count) => {
    const field = fieldOf(count, { 2: { rows: stack(17), isTarget: true } });
    expect(namesIn(drawn(field).text)).toEqual(field.boards.map(({ name }) => name));
  });

  test.each([30, 100])("of %i has the player, their target, their attackers and the highest stacks", (count) => {
    const { text } = drawn(
      fieldOf(count, {
        1: { isOut: true, label: "Out", rows: stack(20) },
        20: { rows: stack(8), waiting: 6 },
        21: { rows: stack(12) },
        25: { targetsYou: true },
        29: { isTarget: true },
      }),
    );
    const names = namesIn(text);
    expect(names.slice(0, 6)).toEqual(["P0", "P29", "P25", "P20", "P21", "P2"]);
    for (const row of [/ >P29 /, /! P25 /, /P20 +━━\+\+\. {2}8\n/, `+${count - names.length} `])
      expect(text).toMatch(row);
  });

  test("of a race has its leaders", () => {
    const racer = (seat) => ({ lines: seat, label: `${seat}/40`, rows: stack(20 - (seat % 20)) });
    const { text } = drawn(
      fieldOf(
        30,
        Array.from({ length: 30 }, (_, seat) => racer(seat)),
      ),
    );
    expect([namesIn(text).slice(0, 3), text]).toEqual([["P0", "P29", "P28"], expect.stringMatching(/P29 +29\/40/)]);
  });

  test("keeps its columns with wide names, and shows the latest news however long", () => {
    const name = "欧阳修远".repeat(6);
    const news = [{ words: `${name} 击败了 ${name}` }, { words: "older" }];
    const { lines, text } = drawn(fieldOf(30, { 1: { name }, 2: { name: `x${name}` } }, { news }));
    expect(lines.map(widthOf)).toEqual(Array(24).fill(80));
    expect(text.match(/远?[^\n]*… +━\.{4} {2}2\n/g)).toHaveLength(2);
    expect([text.includes("击"), text.includes("older")]).toEqual([true, false]);
  });
});

test.each(["ascii", "narrow"])("with %s glyphs and no colour, four teams and the stacks can be told", (glyphSet) => {
  const field = fieldOf(
    4,
    TEAMS.map((team) => ({ team, rows: stack(3) })),
    { teams: TEAMS },
  );
  const { text } = drawn(field, 120, 40, { ...MONOCHROME, glyphSet });
  expect(text).toMatch(/^[ ->@-~\n]*$/);
  for (const part of ["* 2 ^ 2 # 2 % 2", "% P3", "|......... |", "|######### |"]) expect(text).toContain(part);
});

describe("small boards", () => {
  test("show two rows in a line, with the waiting rows on the left wall", () => {
    const { lines, layout } = drawn(
      fieldOf(3, { 1: { rows: ["IIII..J...", "..OO..JJJ.", "..OO......"], waiting: 1 } }),
      140,
      30,
    );
    const [{ x, y }] = layout.field.smallBoards;
    expect(lines.slice(y + 9, y + 12).map((line) => line.slice(x, x + 12))).toEqual([
      "│  ▄▄      │",
      "!▄▄██  █▀▀ │",
      "└──────────┘",
    ]);
  });

  test("of 100 include an attacker and not one that is out, and the others stay where they were", () => {
    const before = smallNames(drawn(fieldOf(100), 200, 50));
    const after = smallNames(drawn(fieldOf(100, { 3: { isOut: true }, 90: { targetsYou: true } }), 200, 50));
    expect(after).toEqual(expect.arrayContaining(["P90"]));
    expect(after).not.toContain("P3");
    expect(after.filter((name, index) => name !== before[index]).length).toBeLessThanOrEqual(2);
  });

  test("are drawn again only for a new field or a new window, and one lock among 100 is a small write", () => {
    const colourOf = vi.fn(() => 0x77809a);
    const field = fieldOf(100, {}, { colourOf });
    const scheme = { ...MONOCHROME, depth: 24 };
    const { out } = drawn(field, 200, 50, scheme);
    colourOf.mockClear();
    expect([difference(out, drawn(field, 200, 50, scheme).out), colourOf.mock.calls.length]).toEqual(["", 0]);
    const locked = fieldOf(100, { 1: { rows: ["GGGGGGGGGI", "GGGGGGGGGI"] } });
    expect(difference(out, drawn(locked, 200, 50, scheme).out).length).toBeLessThan(100);
    expect(drawn(field, 120, 40, scheme).text).toBe(drawn({ ...field }, 120, 40, scheme).text);
  });
});

describe("the standings", () => {
  function standings(count, ownPlace, columns = 80, rows = 24) {
    const table = Array.from({ length: count }, (_, index) => ({
      cells: [`${index + 1}`, `P${index + 1}`, "3", "12.5", "1:02.50"],
      team: null,
      own: index + 1 === ownPlace,
    }));
    const actions = ["Ready", "Replay", "Lobby", "Leave"].map((id) => ({ kind: "action", id, label: id }));
    const head = ["#", "Player", "KOs", "Attack/min", "Time"];
    const dialog = { title: "Won", lines: ["One", "Two"], table: [], actions, standings: { head, rows: table } };
    const menu = new Menu();
    menu.follow({ page: "result", all: actions, scrolls: true });
    function text() {
      const out = new CellBuffer(columns, rows, MONOCHROME);
      centre(out, 80, 24);
      drawDialog(out, dialog, menu);
      return linesOf(out).join("\n");
    }
    text();
    return { menu, text, press: (code) => menu.handle({ code }) };
  }

  test.each([3, 8])("of %i are whole, and the arrows go to the buttons", (count) => {
    const { menu, text, press } = standings(count, 2);
    press("ArrowDown");
    expect([namesIn(text()).length, menu.focused.id, text().includes("PgUp")]).toEqual([count, "Replay", false]);
  });

  test.each([
    [30, 80, 24],
    [100, 80, 24],
    [100, 40, 22],
    [100, 200, 50],
  ])("of %i at %i×%i page through every row, with the player's own always in view", (count, columns, rows) => {
    const { menu, text, press } = standings(count, 20, columns, rows);
    const seen = new Set();
    for (let page = 0; page < 15; page++, press("PageDown")) {
      expect(text()).toMatch(/┌[\s\S]* P20 [\s\S]*\[ Leave \][\s\S]*┘ *\n/);
      for (const name of namesIn(text())) seen.add(name);
    }
    press("Home");
    press("ArrowDown");
    expect([seen.size, namesIn(text())[0], menu.focused.id]).toEqual([count, "P2", "Ready"]);
  });
});
