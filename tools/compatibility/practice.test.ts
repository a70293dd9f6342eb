import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MatchTimeline, viewOf } from "@wellduel/engine";
import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { expect, onTestFinished, test } from "vitest";
import { PlainClient } from "../common/plain-client.ts";
import { copyOfDatabase, FIXTURES, readJson, releasedClient, request, virtualServer } from "./support.ts";

test("a database of format 10 has a table for each goal, and keeps new modes from those who do not ask", async () => {
  const { profile, games } = readJson(FIXTURES, "format-10", "expected.json");
  const server = await virtualServer({ file: copyOfDatabase(join(FIXTURES, "format-10")) });
  const get = async (path) => (await request(server, `GET /api/${path}`)).json();
  const tables = { sprint: "sprint", "sprint?goal=40": "sprint", "sprint?goal=20": "sprint-20", "dig?goal=10": "dig" };
  for (const [path, game] of Object.entries(tables))
    expect((await get(`records/${path}`)).items).toMatchObject([
      { match: games[game].match, value: games[game].frames },
    ]);
  // That race was lost.
  expect((await get("records/dig?goal=18")).items).toEqual([]);
  expect(await get("records/dig?goal=40")).toMatchObject({ code: "bad_field", detail: { field: "goal" } });

  const named = (rows) => rows.map(({ mode, goal }) => [mode, goal].join(" ").trim());
  const shown = async (query) => [
    named((await get(`profiles/${profile}/matches${query}`)).items),
    named((await get(`profiles/${profile}/figures${query}`)).records),
  ];
  expect(await shown("")).toEqual([["sprint"], ["sprint"]]);
  expect(await shown("?features=practice")).toEqual([
    ["dig 18", "dig", "sprint", "sprint 20"],
    ["sprint", "sprint 20", "dig"],
  ]);
});

test("the dig race of version 3 verifies, and shows the same at each lock in its timeline", async () => {
  const file = await readReplay(readFileSync(join(FIXTURES, "replay-3/dig.json.gz")));
  const [timeline, views] = [new MatchTimeline(), new Map()];
  const { boards } = verifyReplay(file, (match) => {
    timeline.record(match);
    views.set(match.boards[0].frame, viewOf(match.boards[0]));
  });
  expect([file.version, file.rules.goal.garbage, boards[0].garbageCleared > 8]).toEqual([3, 18, true]);
  const some = [...views].filter((_, index) => index % 20 === 0).reverse();
  expect(some.map(([frame]) => viewOf(timeline.at(0, frame)))).toEqual(some.map(([, view]) => view));
});

test("a room snapshot of version 6 opens with its practice game, its history and its position", async () => {
  const { token, board, rowsAfterRedo, startRows } = readJson(FIXTURES, "snapshot-6", "expected.json");
  const server = await virtualServer({ file: copyOfDatabase(join(FIXTURES, "snapshot-6")) });
  expect((await (await releasedClient(server)).ask({ type: "resume", token }, "error")).code).toBe("needs_update");
  const ada = new PlainClient(server.url);
  onTestFinished(() => ada.close());
  await ada.hello({ features: ["practice"] });
  expect((await ada.ask({ type: "resume", token }, "state")).boards).toMatchObject([board]);
  const rowsAfter = async (message) => {
    const state = ada.next("state", ({ complete }) => complete);
    ada.send(message);
    return (await state).boards[0].rows;
  };
  await ada.ask({ type: "list" }, "rooms");
  expect(await rowsAfter({ type: "practice", action: { kind: "redo" } })).toEqual(rowsAfterRedo);
  expect(await rowsAfter({ type: "restart" })).toEqual(startRows);
});

test("the release's client is neither shown a dig race or a sprint of 20 lines, nor let in", async () => {
  const server = await virtualServer();
  const old = await releasedClient(server);
  for (const settings of [{ mode: "dig" }, { mode: "sprint", goal: 20 }, { mode: "sprint", goal: 40 }]) {
    const player = new PlainClient(server.url);
    onTestFinished(() => player.close());
    await player.hello({ features: ["practice"] });
    const { code } = await player.ask({ type: "create", seats: 1, settings }, "room");
    if (settings.goal !== 40) expect((await old.ask({ type: "watch", code }, "error")).code).toBe("needs_update");
  }
  expect((await old.ask({ type: "list" }, "rooms")).rooms).toMatchObject([{ mode: "sprint" }]);
});
