import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hashMatch } from "@wellduel/engine";
import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { expect, test } from "vitest";
import { PlainClient } from "../common/plain-client.ts";
import { finished, wellduel } from "../e2e/support/processes.ts";
import { copyOfDatabase, FIXTURES, readJson, released, request, until, virtualServer } from "./support.ts";

const replayPath = (name) => join(FIXTURES, "replay-2", `${name}.json.gz`);
const serverOn = (fixture) => virtualServer({ file: copyOfDatabase(join(FIXTURES, fixture)) });

async function storedPlaces(server, match) {
  const response = await request(server, `GET /api/matches/${match}/replay`);
  return verifyReplay(await readReplay(new Uint8Array(await response.arrayBuffer()))).places;
}

test.each([
  ["free-for-all", "f1fbd9ed", [4, 5, 1, 2, 3, null]],
  ["teams", "db2883a6", [1, 2, 1, 2, null]],
  ["race", "538d3da4", [2, 2, 1, null]],
  ["league", "ce619095", [1, 2]],
  ["custom", "6c650ab5", [1, 2]],
])("the %s replay of version 2 gives its recorded places", async (name, hash, places) => {
  const match = verifyReplay(await readReplay(readFileSync(replayPath(name))));
  expect([hashMatch(match), match.places]).toEqual([hash, places]);
});

test("verifying a replay of many seats prints its standings", async () => {
  expect((await finished(wellduel(["replay", replayPath("teams"), "--verify"]))).stdout).toBe(`Blue team wins.
Place  Seat  KOs  Lines       Time  Player
    1     0    0      0    0:18.05  Ada (Blue team)
    1     2    2     12    0:37.00  [BOT] Level 4 (Blue team)
    2     1    0      0    0:15.10  小明 (Orange team)
    2     3    0      3    0:36.98  [BOT] Level 1 (Orange team)
Verified: modern, 0:37.00, winner 0, reason topout, hash db2883a6
`);
});

test("a database of format 7 opens whole, and the release reads its history", async () => {
  const { ada, answers } = readJson(FIXTURES, "format-7", "expected.json");
  const server = await serverOn("format-7");
  const answerTo = async (path) => (await request(server, `GET /api/${path}`, { secret: ada.secret })).json();
  for (const [path, answer] of Object.entries(answers)) expect(await answerTo(path), path).toMatchObject(answer);
  expect(answers.me.matches).toHaveLength(3);
  for (const { id, players } of answers.me.matches)
    expect((await storedPlaces(server, id)).filter(Boolean)).toEqual(players.map(({ place }) => place));
  const history = await answerTo(`profiles/${ada.id}/matches`);
  expect(released.pageOf(released.matchSummary).parse(history)).toEqual({ items: [], more: false });
});

test("a room snapshot of version 3 opens with its teams, wins and boards, and its match plays on", async () => {
  const { players, boards } = readJson(FIXTURES, "snapshot-3", "expected.json");
  const server = await serverOn("snapshot-3");
  const [clients, rooms, seen] = [[], [], []];
  for (const { token, seat } of players) {
    const client = new PlainClient(server.url);
    client.on("room", (room) => (rooms[seat] = room));
    client.on("state", (state) => {
      for (const board of state.boards) if (board.seat === seat) seen[seat] = { ...seen[seat], ...board };
    });
    await client.hello({ features: ["manySeats"] });
    await client.ask({ type: "resume", token }, "room");
    clients.push(client);
  }
  await until(server, () => boards.every(({ seat }) => seen[seat]));
  expect(boards.map(({ seat }) => seen[seat])).toMatchObject(boards);
  expect(rooms[0]).toMatchObject({ paused: true, isHost: true, teamWins: [1, 0] });
  expect(rooms[0].seats.map((seat) => seat && [seat.team, seat.wins, seat.playing === true].join())).toEqual([
    ...["0,1,true", "1,0,true", "0,1,false", "1,0,true", "0,0,true"],
    null,
  ]);

  clients[0].send({ type: "pause", paused: false });
  await until(server, () => rooms[3].phase === "playing" && !rooms[3].paused);
  for (let drops = 0; drops < 30; drops++) clients[3].send({ type: "input", key: "hard", down: true });
  await until(server, () => rooms[0].phase === "over");
  await until({}, () => rooms[0].result.stored);
  const { places, match } = rooms[0].result;
  expect([places, await storedPlaces(server, match)]).toEqual(Array(2).fill([1, 2, null, 2, 1, null]));
  for (const client of clients) client.close();
});
