import { expect, test } from "vitest";
import { chinese } from "../i18n/chinese.ts";
import { english } from "../i18n/english.ts";
import { historyCells } from "./profile-history.ts";

const others = (count, more = () => {}) => Array.from({ length: count }, (_, index) => ({ name: "", ...more(index) }));
const inTeams = others(4, (index) => ({ team: index < 3 ? 0 : 1 }));

test.each([
  ["each for themselves", {}, { place: 3 }, "Modern · Free-for-all|3rd of 8", "现代 · 混战|第 3/8 名"],
  [
    "in teams",
    { players: inTeams },
    { place: 1, team: 1 },
    "Modern · Teams, 2 v 3|1st of 2",
    "现代 · 组队 2 对 3|第 1/2 名",
  ],
  [
    "a race",
    { mode: "sprint" },
    { place: 2, lines: 41 },
    "Modern · Race · 1:05.25|2nd of 8",
    "现代 · 竞速 · 1:05.25|第 2/8 名",
  ],
  ["an unfinished race", { mode: "sprint" }, { place: 8 }, "Modern · Race|8th of 8", "现代 · 竞速|第 8/8 名"],
  [
    "under custom rules",
    { custom: true },
    { place: 3 },
    "Modern (custom) · Free-for-all|3rd of 8",
    "现代（自定义） · 混战|第 3/8 名",
  ],
  ["abandoned", { reason: "abandoned" }, { place: 1 }, "Modern · Free-for-all|No result", "现代 · 混战|无结果"],
])("a match of many seats in a profile's history: %s", (_, { players = others(7), ...changes }, own, ...rows) => {
  const match = { endedMs: 0, rules: "modern", mode: "marathon", reason: "topout", seats: 10, ...changes };
  const all = [...players, { profile: "ada", lines: 9, frames: 3915, ...own }];
  const cells = (text) => historyCells(text, "ada", { ...match, players: all }).slice(1, 3);
  expect([english, chinese].map((text) => cells(text).join("|"))).toEqual(rows);
});

test("a game of a series shows the score after it, from the profile's side", () => {
  const players = [{ name: "Bob" }, { name: "Ada", profile: "ada" }];
  const match = { endedMs: 0, rules: "league", winner: 1, players, series: { firstTo: 3, wins: [2, 1] } };
  expect(historyCells(english, "ada", match).slice(1, 3)).toEqual(["League · Bob", "Won 1–2"]);
});
