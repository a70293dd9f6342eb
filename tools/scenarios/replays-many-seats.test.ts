import { Playback } from "@wellduel/client-core/playback";
import { hashMatch, hashText, MODES, RULE_SET_NAMES, RULE_SETS, rulesFor, viewOf } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { LIMITS } from "@wellduel/protocol";
import { readReplay, replayFileOf, verifyReplay } from "@wellduel/protocol/replay";
import { VirtualClock } from "@wellduel/protocol/testing";
import { describe, expect, test } from "vitest";
import { fileOf, playField } from "../bench/field-replay.ts";
import { World } from "../simulator/world.ts";
import { device } from "./testing/device.ts";

const json = (value) => Buffer.from(JSON.stringify(value));
const verified = async (value) => verifyReplay(await readReplay(json(value)));

// If this fails, give version 1 a copy of the old preset, and write matches under the new one as version 2.
test("the three presets that version 1 names have not changed", () => {
  const modes = MODES.filter((mode) => mode !== "dig");
  const hashOf = (name) =>
    hashText(
      JSON.stringify([1, 2].flatMap((seats) => modes.map((mode) => rulesFor(RULE_SETS[name], seats, { mode })))),
    );
  expect(["modern", "classic", "retro"].map(hashOf)).toEqual([347440845, 1528279621, 4024395759]);
});

test.each([
  ["each for themselves", RULE_SETS.modern, { sides: [0, null, 2, 3, 4] }],
  [
    "in teams, with garbage that rises when due",
    { ...RULE_SETS.classic, keys: RULE_SETS.modern.keys },
    { sides: [0, 1, 1, null, 0] },
  ],
])("a match %s shows at every frame, in any order, what it showed live", async (_, ruleSet, options) => {
  const live = [];
  const rules = rulesFor(ruleSet, 5, { ...options, garbagePercent: [400, 400, 400, 400, 400] });
  const match = playField(rules, 6000, (referee, frame) => {
    if (frame === 100) referee.aim(0, 2);
    if (frame === 200) referee.setHandling(2, { das: 30, arr: 1, soft: 1 });
    if (frame === 700) referee.forfeit([4], "forfeit");
    live[frame] = [];
    for (const board of referee.match.standings.playing) live[frame][board.seat] = viewOf(board);
  });
  expect(match.boards.some(({ standing }) => standing.knockouts > 0)).toBe(true);
  // Live, an end is settled on the frame after it. A replay knows at once.
  for (const { end } of match.standings.playing) if (end) delete live[end.frame];

  const playback = await Playback.open(json(fileOf(match)), new VirtualClock());
  const draw = seededDraw(1);
  const frames = [...live.keys()].filter((frame) => live[frame] && frame < playback.frames);
  for (const frame of [...frames, ...Array.from({ length: 200 }, () => frames[draw(frames.length)])]) {
    playback.seek(frame);
    expect(JSON.stringify(playback.boards), `frame ${frame}`).toBe(JSON.stringify(live[frame]));
  }
  playback.seek(Infinity);
  const last = playback.boards;
  expect([last.map(({ place }) => place), Object.keys(last).length]).toEqual([
    match.places.map((place) => place ?? undefined),
    4,
  ]);
  playback.seek(Infinity);
  expect(playback.boards.filter((board) => board !== last[board.seat])).toEqual([]);
});

test("a board that falls hundreds of pieces behind the others shows its own preview", async () => {
  const rules = rulesFor({ ...RULE_SETS.modern, rowMicroseconds: [60_000_000] }, 3, { garbagePercent: [0, 0, 0] });
  const previews = [];
  const match = playField(rules, 2400, (referee, frame) => {
    if (frame === 1) {
      const key = referee.key.bind(referee);
      referee.key = (seat, ...stroke) => (seat !== 1 || referee.board(1).frame % 240 > 215) && key(seat, ...stroke);
    }
    previews[frame] = viewOf(referee.board(1)).next;
  });
  const playback = await Playback.open(json(fileOf(match)), new VirtualClock());
  const seen = previews.map((_, frame) => playback.seek(frame) ?? playback.boards[1].next);
  expect([seen, match.boards[1].upcoming.length > 80, match.boards[1].pieces > 5]).toEqual([previews, true, true]);
});

test("a replay that is slow to open lets other work run meanwhile", async () => {
  let [nowMs, turns] = [0, 0];
  const clock = { now: () => (nowMs += 60), after: (_, run) => run(turns++) };
  await Playback.open(json(fileOf(playField(rulesFor(RULE_SETS.modern, 3), 900))), clock);
  expect(turns).toBeGreaterThan(0);
});

test("a file shows that it is loading, and does not open if the player has gone back by then", async () => {
  const { app } = await device(new World(1));
  const bytes = json(fileOf(playField(rulesFor(RULE_SETS.modern, 3), 60)));
  const opening = app.replays.openFile(async () => bytes);
  expect(app.navigation.page).toMatchObject({ kind: "replay", playback: null });
  app.navigation.back();
  await opening;
  expect(app.navigation.page).toBeUndefined();
  await app.replays.openFile(async () => bytes.subarray(0, 500));
  expect(app.navigation.page).toBeUndefined();
  await app.replays.openFile(async () => bytes);
  expect(app.replays.playback.frames).toBe(60);
});

describe("version 2", () => {
  const FILE = JSON.parse(JSON.stringify(fileOf(playField(rulesFor(RULE_SETS.modern, 3), 300))));
  const { rules, players, log } = FILE;
  const resealed = (change) => replayFileOf({ ...FILE, ...change });
  const withRules = (change) => resealed({ rules: { ...rules, ...change } });
  const withT = (change) => withRules({ shapes: { ...rules.shapes, T: { ...rules.shapes.T, ...change } } });

  test.each(RULE_SET_NAMES)("holds every rule of %s", async (name) => {
    const match = playField(rulesFor(RULE_SETS[name], 3, { mode: "sprint" }), 60);
    expect((await verified(fileOf(match, name, "sprint"))).rules).toEqual({ name, mode: "sprint", ...match.rules });
  });

  test("plays the same with the fields of its rules in another order", async () => {
    const sorted = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    expect(hashMatch(await verified(JSON.parse(JSON.stringify(FILE, sorted))))).toBe(FILE.hash);
  });

  test.each([
    ["a piece with no cells", () => withT({ facings: [[]] })],
    ["a cell far away", () => withT({ facings: [[[0, 1e9]]] })],
    ["a kick far away", () => withT({ kicks: Array(4).fill(Array(3).fill([[0, 1e9]])) })],
    ["a row that takes no time", () => withRules({ rowMicroseconds: [0] })],
    ["garbage that is due and never rises", () => withRules({ garbage: { ...rules.garbage, mostAtOnce: 0 } })],
    ["a level for every 0 lines", () => withRules({ progression: { by: "lines", first: 0, every: 0 } })],
    ["a match without end", () => withRules({ goal: { lines: null, frames: 1e12 } })],
    ["a million seats", () => withRules({ seats: 1e6 })],
    ["too many keys", () => withRules({ keys: Array(1000).fill("cw") })],
    ["version 1's rules", () => ({ ...resealed({}), version: 1 })],
  ])("with %s is refused before it is played", async (_, make) => {
    await expect(readReplay(json(make()))).rejects.toThrow(/edited/);
  });

  const before = (...entries) => resealed({ log: [log[0], ...entries, ...log.slice(1)] });
  const deals = Array(1000).fill(log[0]);

  test.each([
    ["a changed rule", () => ({ ...FILE, rules: { ...rules, ghost: false } }), 0],
    ["a player in another seat", () => ({ ...FILE, players: players.with(2, { ...players[2], seat: 7 }) }), 0],
    ["a player in another team", () => ({ ...FILE, players: players.with(2, { ...players[2], team: 0 }) }), 0],
    ["endless deals beside a board that has ended", () => before(["leave", 0, 0], ...deals), 80],
    ["endless garbage", () => before(...Array(1000).fill(["send", 0, 0, 1, 0, Array(100).fill(1)])), 60],
    ["a key that is held for hours", () => before(0, ["releaseAll", 0, 400_000]), 2],
  ])("with %s is refused within a few steps", async (_, make, mostSteps) => {
    const file = await readReplay(json(make()));
    let steps = 0;
    expect(() => verifyReplay(file, () => steps++)).toThrow(/edited/);
    expect(steps).toBeLessThanOrEqual(mostSteps);
  });

  test("is read at the largest that a server allows: its longest lists, and keys that are far apart", async () => {
    const keys = LIMITS.logSize * (LIMITS.manySeatsLogTimes - 1);
    const text = `${'["target",99,999,98,"attackers"],'.repeat(LIMITS.logSize)}${"999984,".repeat(keys)}`;
    const bytes = Buffer.from(JSON.stringify(FILE).replace('"log":[', `"log":[${text}`));
    expect((await readReplay(bytes)).log.length).toBe(LIMITS.logSize + keys + log.length);
  });
});
