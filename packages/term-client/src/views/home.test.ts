import { english } from "@wellduel/client-core";
import { expect, test } from "vitest";
import { Menu } from "../input/menu.ts";
import { CellBuffer } from "../output/cell-buffer.ts";
import { drawHome } from "./home.ts";

test("a player's tournaments have a box of their own above the public rooms", () => {
  const line = (players) => ({
    code: "K7QX2",
    players,
    detail: "",
    enter: { kind: "action", id: players, label: "Go" },
  });
  const [name, language] = ["name", "language"].map((id) => ({ kind: "action", id, label: "Row" }));
  const out = new CellBuffer(80, 24, { depth: 1, theme: "dark", glyphSet: "unicode" });
  const lists = { tournaments: [line("Club night")], rooms: [line("Ada")] };
  drawHome(out, { greeting: "", name, language, games: [], more: [], offer: [], ...lists }, new Menu(), english);
  expect(out.glyphs.join("")).toMatch(/Your tournaments \(1\).*Club night.*└.*Public rooms \(1\).*Ada.*└/);
});

test.each([14, 15, 16, 17])("a menu of %i rows fits between the title and the footer", (count) => {
  const [name, language, ...games] = Array.from({ length: count }, (_, id) => ({ kind: "action", id, label: "Row" }));
  const out = new CellBuffer(80, 24, { depth: 1, theme: "dark", glyphSet: "unicode" });
  drawHome(out, { greeting: "Hello", name, language, games, more: [], offer: [], rooms: [] }, new Menu(), english);
  const lines = Array.from({ length: 24 }, (_, y) => out.glyphs.slice(80 * y, 80 * y + 80).join(""));
  const counted = (text) => lines.filter((line) => line.includes(text)).length;
  expect([counted("[]"), counted("Wellduel · Hello"), counted("Row"), lines[23].trim()]).toEqual([5, 1, count, ""]);
});
