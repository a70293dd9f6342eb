import { expect, test } from "vitest";
import { storedServer, testDisk } from "../testing/stored-server.ts";

const COLUMNS_OF_O = ["wallLeft", "left left", "soft", "right right", "wallRight"];

test.each([
  ["sprint-20", { mode: "sprint", goal: 20 }, "O", COLUMNS_OF_O.map((keys) => `${keys} hard`), { lines: 20 }],
  // Every third piece only lets the waiting rows rise.
  [
    "dig-18",
    { mode: "dig", goal: 18 },
    "I",
    ["cw wallLeft hard", "cw wallLeft hard", "wallRight hard"],
    { garbageCleared: 18 },
  ],
])(
  "a finished %s ends at its goal, and sets a record in its own table",
  async (table, settings, kind, scripts, counts) => {
    const disk = await testDisk();
    const dealerFor = () => ({ pieces: () => [{ kind, facing: 0 }], garbage: (rows) => new Array(rows).fill(1022) });
    const server = await storedServer(disk, { dealerFor });
    const ada = await server.greeted("Ada", { features: ["practice"] }).ask({ type: "claim", name: "Ada" });
    await ada.ask({ type: "create", seats: 1, settings, ready: true });
    server.clock.advance({ seconds: 3 });
    for (let piece = 0; piece < 60 && !ada.boards[0].end; piece++) {
      ada.tap(scripts[piece % scripts.length]);
      server.clock.advance({ frames: kind === "I" ? 46 : 1 });
    }
    await server.pass(0.1);
    const { match, frames, reason } = ada.room.result;
    expect([reason, ada.boards[0]]).toMatchObject(["goal", counts]);
    const recordsIn = async (key) => (await disk.direct.call("records", key, { page: 1, size: 5 })).items;
    expect([await recordsIn(table), await recordsIn(settings.mode)]).toMatchObject([[{ match, value: frames }], []]);
    expect(await disk.direct.call("matchSummaries", [match])).toMatchObject([settings]);
  },
);
