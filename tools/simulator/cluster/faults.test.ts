// Our own clients play on three nodes while the nodes are killed, frozen and cut off, all from one seed.
import { Client } from "@wellduel/client-core";
import { readReplay, verifyReplay } from "@wellduel/protocol/replay";
import { expect, onTestFinished, test, vi } from "vitest";
import { NodeTables } from "../../../packages/server/src/cluster/node-tables.ts";
import { writeJournal } from "../../../packages/server/src/storage/journal-tables.ts";
import { storageOn } from "../../../packages/server/src/storage/storage.ts";
import { testCluster } from "../../../packages/server/src/testing/test-cluster.ts";
import { balancer } from "./balancer.ts";

const PAIRS = 4;
const KEY_MS = 600;
/** Set CLUSTER_SEEDS to run more. */
const SEEDS = Array.from({ length: Number(process.env.CLUSTER_SEEDS ?? 3) }, (_, index) => index + 1);

/** Each strikes one node, or with `all` every node, and returns what ends it. */
const cutting =
  (...services) =>
  (node) => {
    for (const service of services) node.machine.cutFrom.add(service);
    return () => node.machine.cutFrom.clear();
  };
const FAULTS = {
  kill({ machine }, restart) {
    machine.kill();
    return restart;
  },
  stop({ game, machine }, restart) {
    game.close().then(() => machine.kill());
    return restart;
  },
  freeze({ machine }) {
    machine.freeze();
    return () => machine.wake();
  },
  "cut from PostgreSQL": cutting("postgres"),
  "cut from other nodes": cutting("nodes"),
  "cut from all but its players": cutting("postgres", "redis", "nodes"),
  "all cut from PostgreSQL and Redis": cutting("postgres", "redis"),
};

/** The database itself notes every match that it journals, and every write by a node that does not own the room. */
async function watchWrites(db) {
  const run = (text) => db.executeQuery({ sql: text, parameters: [], query: { kind: "RawNode" } });
  await run("create table trespasses (code, node)");
  await run("create table journalled (id primary key)");
  await run(
    "create trigger seen after insert on live_log begin insert into journalled select new.match_id where new.match_id not in journalled; end",
  );
  for (const table of ["live_rooms", "live_log"])
    for (const [event, row] of Object.entries({ insert: "new", update: "new", delete: "old" }))
      await run(`create trigger ${table}_${event} after ${event} on ${table} when ${row}.code != '' begin
        insert into trespasses select ${row}.code, id from requester
        where id is not (select node from room_owners where code = ${row}.code); end`);
}

/** Drops a piece now and then, which soon ends a match, and is always ready for the next. */
function player(cluster, number, record) {
  const { clock, draw } = cluster;
  const client = new Client({
    ...{ clock, dial: balancer(cluster, { followsHints: number % 3 > 0 }), random: () => draw(1000) / 1000 },
    greeting: () => ({ name: `Player ${number}`, ...(number % 2 === 1 && { features: [] }) }),
    onChange(message) {
      const { result } = message?.type === "room" ? message : {};
      if (result?.stored) record.announced.add(`${result.match} ${result.winner} ${result.reason}`);
      if (message?.type === "redirect") record.redirects++;
    },
  });
  function act() {
    clock.after(KEY_MS / 2 + draw(KEY_MS), act);
    const [seat] = client.room?.you ?? [];
    if (client.isPlaying) client.game.tap(seat, "hard");
    else if (seat !== undefined && !record.isEnding) client.send({ type: "ready" });
  }
  client.start();
  act();
  return client;
}

async function simulate(seed, faultNames = Object.keys(FAULTS)) {
  const cluster = await testCluster({ seed });
  const { db, draw, nodes, pass, start } = cluster;
  await watchWrites(db);
  const record = { announced: new Set(), redirects: 0, forwarded: 0, isEnding: false };
  const players = Array.from({ length: 2 * PAIRS }, (_, number) => player(cluster, number, record));
  for (const host of players.slice(0, PAIRS)) host.enter({ type: "create" });
  await pass(1);
  const codes = players.slice(0, PAIRS).map(({ room }) => room.code);
  for (const [index, code] of codes.entries()) players[PAIRS + index].enter({ type: "join", code });

  for (const left = [...faultNames]; left.length > 0; ) {
    await pass(5 + draw(2000) / 1000);
    record.forwarded += nodes.reduce((sum, { node }) => sum + node.forwardedCount, 0);
    const [name] = left.splice(draw(left.length), 1);
    const code = codes[draw(PAIRS)];
    const owner = nodes.findIndex(({ game }) => game.directory.get(code));
    const struck = name.startsWith("all") ? [0, 1, 2] : [owner < 0 ? draw(3) : owner];
    const endings = struck.map((number) => FAULTS[name](nodes[number], () => start(number)));
    await pass(1 + draw(9000) / 1000);
    for (const end of endings) end();
  }
  await pass(8);
  record.isEnding = true;
  for (let seconds = 0; seconds < 60 && players.some(({ matchIsOn }) => matchIsOn); seconds++) await pass(1);
  await pass(1);
  const all = (table) => db.selectFrom(table).selectAll().execute();
  const [trespasses, journalled, matches] = await Promise.all(["trespasses", "journalled", "matches"].map(all));
  return { ...record, db, codes, nodes, players, trespasses, journalled, matches };
}

test.each(SEEDS)("seed %i: each match has one result, and only a room's owner writes it", async (seed) => {
  const { db, codes, nodes, players, trespasses, journalled, matches, announced, ...paths } = await simulate(seed);
  expect(trespasses).toEqual([]);
  expect([paths.redirects, paths.forwarded, matches.length].map((count) => count > PAIRS)).toEqual([true, true, true]);
  expect(new Set(matches.map(({ id }) => id))).toEqual(new Set(journalled.map(({ id }) => id)));
  expect(matches.map(({ id, winner, reason }) => `${id} ${winner} ${reason}`)).toEqual(
    expect.arrayContaining([...announced]),
  );
  for (const { id, winner, reason } of matches) {
    const replay = await readReplay(await storageOn(db).call("replayFile", id));
    expect([verifyReplay(replay).result, reason]).toMatchObject([{ winner, reason }, "topout"]);
  }
  // Everyone is back in their seat, and each room is open on one node.
  expect(players.map(({ status, room }) => [status, room?.code])).toEqual(
    [...codes, ...codes].map((code) => ["online", code]),
  );
  expect(codes.map((code) => nodes.filter(({ game }) => game.directory.get(code)).length)).toEqual(codes.map(() => 1));
});

test("without the check of each write's epoch, a woken owner is caught writing", async () => {
  const unfenced = vi.spyOn(NodeTables.prototype, "writeFenced").mockImplementation(async function (_, write) {
    return { changes: await writeJournal(this.db, write), closed: [], lost: [] };
  });
  onTestFinished(() => unfenced.mockRestore());
  expect((await simulate(1, ["freeze", "freeze"])).trespasses).not.toEqual([]);
});

test("a seed gives the same run again", async () => {
  const [first, second] = [await simulate(1, ["kill"]), await simulate(1, ["kill"])];
  expect([first.matches.length > 0, second.matches]).toEqual([true, first.matches]);
});
