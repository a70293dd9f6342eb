import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIMITS } from "@wellduel/protocol";
import { expect, test, vi } from "vitest";
import { testDisk } from "../testing/test-disk.ts";
import { deferred, requestFor, webServer } from "../testing/web-server.ts";
import { addressLimits, HTTP_LIMITS } from "./limits.ts";

const PROXIED = { trustedProxies: ["127.0.0.1", "10.0.0.0/8"] };
const SMALL_SHARE = { httpPerAddress: { sockets: 20, requestsPerMinute: 100 } };
const from = (address) => ({ headers: { "x-forwarded-for": address } });
const until = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });

function site(assetBytes = 10) {
  const webRoot = mkdtempSync(join(tmpdir(), "site-"));
  mkdirSync(join(webRoot, "assets"));
  writeFileSync(join(webRoot, "index.html"), "<title>{title}</title>");
  writeFileSync(join(webRoot, "assets/main.js"), Buffer.alloc(assetBytes, " "));
  return { webRoot };
}

/** Sends a request again and again, with as many on their way as are allowed. */
async function repeat(client, request, count) {
  for (let left = count; left > 0; left -= 20) {
    const lines = Math.min(20, left);
    client.text = "";
    client.socket.write(request.repeat(lines));
    while (client.statuses().length < lines) await new Promise((resolve) => client.socket.once("data", resolve));
    expect(client.statuses()).not.toContain("429");
  }
}

test.each([
  ["203.0.113.8:50001", "203.0.113.8"],
  ["203.0.113.8:50001, 10.1.1.1:443", "203.0.113.8"],
  ["[2001:db8::1]:50001", "8193:3512:0:0/64"],
  ["2001:db8::1", "8193:3512:0:0/64"],
])("a ban holds when a proxy names the client as %s", async (forwarded, subject) => {
  const { direct: storage } = await testDisk();
  await storage.call("addBans", [{ subject, label: "", createdMs: 0 }]);
  const { get } = await webServer({ ...PROXIED, storage });
  expect(await get("/api/rooms", from(forwarded))).toMatchObject({ status: 403, code: "banned" });
  expect(await get("/api/rooms", from("203.0.113.9:1"))).toMatchObject({ status: 200 });
});

test("the API's allowance comes back in a minute, though the wall clock goes back an hour", async () => {
  const { get, clock, during } = await webServer({ ...PROXIED, limits: { requestsPerMinute: 2 } });
  for (const port of [1, 2]) await get("/api/rooms", from(`203.0.113.8:${port}`));
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 3_600_000);
  const refused = await during(get("/api/rooms", from("203.0.113.8:3"))).finally(() => now.mockRestore());
  expect(refused).toMatchObject({ status: 429, code: "too_many_requests", detail: { max: 2 } });
  expect(Number(refused.headers.get("retry-after"))).toBeLessThanOrEqual(60);
  // The refusal was held back, which is what slows a client that ignores it.
  expect(clock.now()).toBeGreaterThanOrEqual(HTTP_LIMITS.refusalDelayMs);
  clock.advance({ ms: 60_000 });
  expect(await get("/api/rooms", from("203.0.113.8"))).toMatchObject({ status: 200 });
});

test("an address that has used up its requests is told so, and its health checks and other addresses go on", async () => {
  const { open, get, during } = await webServer({ ...PROXIED, limits: SMALL_SHARE });
  await repeat(await open(), requestFor("/nowhere", "X-Forwarded-For: 203.0.113.8\r\n"), 100);
  expect(await during(get("/%zz", from("203.0.113.8")))).toMatchObject({ status: 429, detail: { max: 100 } });
  expect(await get("/healthz", from("203.0.113.8"))).toMatchObject({ status: "ok" });
  expect(await get("/api/rooms", from("203.0.113.9"))).toMatchObject({ status: 200 });
});

test("/metrics has a rate of its own", async () => {
  const { open, get, during } = await webServer(PROXIED);
  await repeat(await open(), requestFor("/metrics").replace("GET", "HEAD"), 600);
  expect(await during(get("/metrics"))).toMatchObject({ status: 429, detail: { max: 600 } });
});

test("one connection is slowed after its burst, and not refused", async () => {
  const { open, clock, get } = await webServer();
  const client = await open();
  await repeat(client, requestFor("/healthz"), HTTP_LIMITS.requestBurst);
  client.text = "";
  client.socket.write(requestFor("/healthz"));
  await get("/healthz");
  expect(client.statuses()).toEqual([]);
  clock.advance({ ms: 50 });
  await until(client.statuses).toEqual(["200"]);
});

test("a large answer uses up as much of a connection's pace as many small ones", async () => {
  const bytes = HTTP_LIMITS.requestBurst * HTTP_LIMITS.answerBytes;
  const { open, clock, get } = await webServer(site(bytes));
  const client = await open();
  client.socket.write(requestFor("/assets/main.js") + requestFor("/healthz"));
  await until(() => client.text.length).toBeGreaterThan(bytes);
  await get("/healthz");
  expect(client.statuses()).toEqual(["200"]);
  await until(() => {
    clock.advance({ ms: 50 });
    return client.statuses();
  }).toEqual(["200", "200"]);
});

test("too many pipelined requests close the socket, and an address that keeps doing it is refused new ones", async () => {
  const { open, during } = await webServer();
  for (let round = 0; round < 8; round++) {
    const client = await open();
    client.socket.write(requestFor("/").repeat(33));
    await client.closed;
    expect(client.text).toMatch(/ 429 [\s\S]*"too_many_from_address".*"max":32/);
  }
  const refused = await open();
  await during(refused.closed);
  expect(refused.text).toMatch(/ 429 [\s\S]*"too_many_requests".*"max":4000/);
});

test.each([
  ["blank lines", ""],
  ["a body that no route wants", "GET /healthz HTTP/1.1\r\nHost: test\r\nContent-Length: 999999999\r\n\r\n"],
])("a socket that sends %s without end is cut off", async (_, start) => {
  const client = await (await webServer()).open();
  client.socket.write(start + "\r\n".repeat(200_000));
  await client.closed;
  expect(client.text).toContain('"too_large"');
});

test("an address's idle sockets are counted, and one that closes makes room", async () => {
  const { open, during, get } = await webServer({
    limits: SMALL_SHARE,
    timeouts: { requestMs: 60_000, unreadMs: 60_000 },
  });
  const idle = await Promise.all(Array.from({ length: 20 }, open));
  const refused = await open();
  await during(refused.closed);
  expect(refused.text).toMatch(/ 429 [\s\S]*"too_many_from_address".*"max":20}/);
  idle[0].socket.end();
  await idle[0].closed;
  expect(await during(get("/healthz"))).toMatchObject({ status: "ok" });
});

test("a school of 100 behind one address loads the page at once, with no time passing", async () => {
  const { open } = await webServer(site());
  const pupil = async () => {
    const sockets = await Promise.all(Array.from({ length: 6 }, open));
    await repeat(sockets[0], requestFor("/"), 1);
    await Promise.all(sockets.map((each) => repeat(each, requestFor("/assets/main.js"), 4)));
    await repeat(sockets[0], requestFor("/api/rooms"), 1);
    return sockets.flatMap((each) => each.statuses());
  };
  expect(new Set((await Promise.all(Array.from({ length: 100 }, pupil))).flat())).toEqual(new Set(["200"]));
});

test("health checks are not answered until the other ports are open", async () => {
  const started = deferred();
  const { open, get } = await webServer({ started: started.promise });
  const checks = await Promise.all([open(), open()]);
  for (const [index, path] of ["/healthz", "/readyz"].entries()) checks[index].socket.write(requestFor(path));
  await get("/api/rooms");
  expect(checks.flatMap((each) => each.statuses())).toEqual([]);
  started.resolve();
  await until(() => checks.flatMap((each) => each.statuses())).toEqual(["200", "200"]);
});

// Node's own defaults would take over a minute, and outlast the test.
test("a stalled body and a silent socket get 408", { timeout: 25_000 }, async () => {
  const { open } = await webServer({ adminToken: "token", timeouts: { ...HTTP_LIMITS, requestMs: 500 } });
  const [stalled, silent] = await Promise.all([open(), open()]);
  const headers = "Authorization: Bearer token\r\nContent-Type: application/json\r\nContent-Length: 99\r\n";
  stalled.socket.write(`${requestFor("/api/admin/ban", headers).replace("GET", "POST")}{`);
  await Promise.all([stalled.closed, silent.closed]);
  expect([stalled.statuses(), silent.statuses()]).toEqual([["408"], ["408"]]);
});

test("a client that never reads is dropped, and one that waits for the server is not", {
  timeout: 25_000,
}, async () => {
  const started = deferred();
  const timeouts = { requestMs: 50_000, unreadMs: 100 };
  const { open } = await webServer({ ...site(32 * 2 ** 20), timeouts, started: started.promise });
  const [waiting, deaf] = await Promise.all([open(), open()]);
  waiting.socket.write(requestFor("/healthz"));
  deaf.socket.pause().write(requestFor("/assets/main.js"));
  // A socket that does not read learns of the close only by writing.
  const probe = setInterval(() => deaf.socket.write("\r\n"), 500);
  await deaf.closed.finally(() => clearInterval(probe));
  started.resolve();
  await until(waiting.statuses).toEqual(["200"]);
});

test("an address's allowances grow with connectionsPerAddress, and never shrink", () => {
  const at = (connectionsPerAddress) => addressLimits({ ...LIMITS, connectionsPerAddress });
  expect(at(2)).toEqual(at(256));
  expect(Object.values(at(1024))).toEqual(Object.values(at(256)).map((value) => value * 4));
});

test("the API's page gives every limit's figure", () => {
  const [, table] = readFileSync(new URL("../../../../docs/api.md", import.meta.url), "utf8").split("## Limits");
  const figures = Object.entries({ ...HTTP_LIMITS, ...addressLimits(LIMITS) }).map(([name, value]) =>
    name.endsWith("Ms") && value >= 1000 ? `${value / 1000} s` : value.toLocaleString("en"),
  );
  expect(figures.filter((figure) => !new RegExp(`\\b${figure}\\b`).test(table))).toEqual([]);
});

test("a node that is not ready refuses sockets, so that their clients try another", async () => {
  const { game, open } = await webServer();
  const upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n";
  for (const [problem, status] of [
    ["Redis cannot be reached from this node", "503"],
    [null, "101"],
  ]) {
    Object.assign(game.topology, { problem });
    const client = await open();
    client.socket.write(requestFor("/ws", `${upgrade}Sec-WebSocket-Key: ${"A".repeat(22)}==\r\n`));
    await until(client.statuses).toEqual([status]);
    client.socket.destroy();
  }
});
