import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { CLIENT_MESSAGES, cleanChat, cleanName, cleanTitle, encode, LIMITS } from "@wellduel/protocol";
import { serve } from "@wellduel/server";
import { expect, test } from "vitest";
import { growthOf } from "./disk.ts";
import { MESSAGE_ROWS } from "./messages.ts";
import { longRoom } from "./rooms.ts";
import { ROUTE_ROWS } from "./routes.ts";
import { missesOf } from "./table.ts";
import { longChat, longName, longTitle } from "./texts.ts";

const withoutRow = (subjects, rows) => subjects.filter((subject) => Object.keys(rows[subject] ?? {}).length === 0);

test("every type of client message has a row", () => {
  expect(withoutRow(Object.keys(CLIENT_MESSAGES), MESSAGE_ROWS)).toEqual([]);
});

test("every route that needs no admin token has a row", async () => {
  const routes = [];
  const listen = ({ fastify }) => fastify.addHook("onRoute", ({ method, url }) => void routes.push(`${method} ${url}`));
  subscribe("fastify.initialization", listen);
  const server = await serve({ host: "127.0.0.1", port: 0 }).finally(() =>
    unsubscribe("fastify.initialization", listen),
  );
  await server.close();
  expect(routes).toContain("GET /api/me");
  expect(
    withoutRow(
      routes.filter((route) => !/^HEAD | \/api\/admin\//.test(route)),
      ROUTE_ROWS,
    ),
  ).toEqual([]);
});

test("the longest texts are accepted, and fit in a message", () => {
  expect([cleanName(longName(7)), cleanTitle(longTitle(7)), cleanChat(longChat(7))]).toEqual([
    longName(7),
    longTitle(7),
    longChat(7),
  ]);
  for (const message of [longRoom(7), { type: "chat", text: longChat(7) }])
    expect(Buffer.byteLength(encode(message))).toBeLessThan(LIMITS.messageBytes);
});

const GOOD = {
  connectionCpu: 0.09,
  disk: { onceBytes: 20e6, dailyBytes: 25e6 },
  p99Ms: 24,
  isStored: true,
  counts: { sent: 1 },
};

test.each([
  [{}, []],
  [{ connectionCpu: 0.1 }, ["CPU"]],
  [{ disk: { onceBytes: 25e6, dailyBytes: 25e6 } }, ["disk"]],
  [{ p99Ms: 25 }, ["p99"]],
  [{ p99Ms: Number.NaN }, ["p99"]],
  [{ isStored: false }, ["result"]],
  [{ counts: { sent: 0 } }, ["nothing sent"]],
])("a row with %j misses %j", (change, misses) => {
  expect(missesOf({ ...GOOD, ...change }, { plays: false, sends: true })).toEqual(misses);
});

const sizeOf = (pages, kept, matches) => ({ pages, roomPages: 0, kept, matches });

test("an allowance's rate stands for the day only once the server has refused, and the growth has stopped", () => {
  const [first, before] = [sizeOf(0, 0, 0), sizeOf(20e6, 10e6, 5000)];
  const growing = sizeOf(21e6, 10.35e6, 5100);
  const refused = { address_storage_limit: 1 };
  expect(growthOf(first, before, before, refused).dailyBytes).toBeCloseTo(25e6);
  for (const refusals of [{}, refused])
    expect(growthOf(first, before, growing, refusals)).toEqual({
      onceBytes: 21e6,
      dailyBytes: 8640e6,
      storesMatches: true,
    });
});
