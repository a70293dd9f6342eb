import { gunzipSync } from "node:zlib";
import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { expect, test } from "vitest";
import { storedServer, testDisk } from "../testing/stored-server.ts";
import { field } from "../testing/test-field.ts";

test("a duel's replay is version 1, with the first release's fields in their order", async () => {
  const disk = await testDisk();
  const { match, topOut, pass } = await storedServer(disk);
  const { ada } = await match();
  topOut(ada);
  await pass(0.1);
  expect(String(gunzipSync(await disk.direct.call("replayFile", ada.room.result.match)))).toMatch(
    /^\{"format":"wellduel-replay","version":1,"match":"\w+","endedMs":\d+,"players":\[\{"name":"Ada","guest":true\},\{"name":"Bob","guest":true\}\],"rules":\{"name":"modern","mode":"marathon","level":1,"preview":5,"hold":true,"garbagePercent":\[100,100\]\},"hash":"\w+","log":\[.*\],"checksum":\d+\}$/,
  );
});

test("a match in teams, with a seat that sits out and a restart on the way, is stored as it was announced", async () => {
  const { players, begin, topOut, restart, server, open, code, pass } = await field(5, { settings: { teams: 2 } });
  await begin(players.toSpliced(1, 1));
  await topOut(players[2]);
  await restart();
  const back = await Promise.all([0, 3, 4].map((seat) => open(`P${seat}`).ask({ type: "join", code })));
  await pass(4);
  await topOut(back[1]);

  const { result } = back[0].room;
  const { storage } = server().game;
  expect(await storage.call("matchSummaries", [result.match])).toMatchObject([{ seats: 5, players: result.players }]);
  const file = await readReplay(await storage.call("replayFile", result.match));
  expect([file.version, file.players.map(({ name, seat, team }) => `${name} ${seat} ${team}`)]).toEqual([
    2,
    ["P0 0 0", "P2 2 0", "P3 3 1", "P4 4 0"],
  ]);
  expect([verifyReplay(file).places, result.places]).toEqual(Array(2).fill([1, null, 1, 2, 1]));
});
