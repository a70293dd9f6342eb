import { ADDRCONFIG } from "node:dns";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { freePort } from "../common/services.ts";
import {
  finished,
  launch,
  oneLine,
  ROOT,
  SERVE,
  scratchFolder,
  sharedServer,
  startServer,
  wellduel,
  whenServing,
} from "./support/processes.ts";
import { plainClient } from "./support/socket.ts";

const plainServer = sharedServer();

test("by default it answers on 127.0.0.1, [::1] and localhost, and gives its operator an invite for the LAN", async () => {
  const server = await whenServing(wellduel(["serve", "--port", "0"]));
  expect(server.url).toBe(`http://localhost:${server.port}`);
  const hasIpv6 = Object.values(networkInterfaces())
    .flat()
    .some(({ address }) => address === "::1");
  await expect.poll(() => server.stdout).toContain("Ctrl-C");
  const lanUrl = /On your network: +(\S+)/.exec(server.stdout)?.[1];
  for (const host of ["127.0.0.1", "localhost", ...(hasIpv6 ? ["[::1]"] : [])]) {
    const url = `http://${host}:${server.port}`;
    expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: "ok" });
    const client = await (await plainClient(url)).enter({ type: "create" });
    expect(client.messages[0]).toEqual({ type: "welcome", protocol: 1, id: expect.any(String), lanUrl, profile: null });
    expect((await (await fetch(`${url}/api/rooms`)).json()).rooms[0].code).toBe(client.room.code);
  }
  const proxied = await plainClient(server.url, "Far", { headers: { host: "game.example" } });
  await expect
    .poll(() => proxied.messages[0])
    .toEqual({ type: "welcome", protocol: 1, id: expect.any(String), profile: null });
});

test("the ssh port is open by the time that /healthz answers, and --host localhost serves each of its addresses", async () => {
  const [port, sshPort] = [await freePort(), await freePort()];
  const server = wellduel(["serve", "--host", "localhost", "--port", String(port), "--ssh-port", String(sshPort)]);
  const health = (host) => fetch(`http://${host}:${port}/healthz`).then(({ status }) => status);
  await expect.poll(() => health("localhost").catch(() => 0), { interval: 1, timeout: 120_000 }).toBe(200);
  const ssh = connect(sshPort, "localhost");
  await once(ssh, "connect");
  ssh.destroy();
  await whenServing(server);
  for (const { address, family } of await lookup("localhost", { all: true, hints: ADDRCONFIG }))
    expect(await health(family === 6 ? `[${address}]` : address)).toBe(200);
});

test("a port or a data folder that is in use gets one clear line, and a killed server's lock does not last", async () => {
  const data = ["--data", scratchFolder()];
  const first = await startServer(data);
  const serve = (port) => finished(wellduel([...SERVE, "--port", String(port), ...data]));
  expect(await serve(first.port)).toEqual(oneLine(`Port ${first.port} is already in use`));
  expect(await serve(0)).toEqual(oneLine("in use by another server"));
  expect(await serve(70000)).toEqual(oneLine("0 to 65535"));
  first.child.kill("SIGKILL");
  await first.exited;
  expect((await fetch((await startServer(data)).url)).status).toBe(200);
});

test("a malformed or huge frame closes only its own socket", async () => {
  const { url } = await plainServer();
  const bystander = await (await plainClient(url)).enter({ type: "create" });
  const [large, huge, notUtf8, unmasked] = await Promise.all([1, 2, 3, 4].map(() => plainClient(url)));
  large.socket.send(" ".repeat(60_000));
  huge.socket.send(" ".repeat(70_000));
  notUtf8.socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
  unmasked.socket.send("{}", { mask: false });
  expect(await Promise.all([huge, notUtf8, unmasked].map(({ closed }) => closed))).toEqual([1009, 1007, 1002]);
  await large.enter({ type: "join", code: bystander.room.code });
  expect([large.errors(), bystander.errors()]).toEqual([["too_large"], []]);
});

test("a socket from another site is refused unless the operator allows that origin", async () => {
  const { url } = await startServer(["--allow-origin", "https://Friend.example/"]);
  const [refusal] = await once(
    new WebSocket(`${url.replace("http", "ws")}/ws`, { origin: "https://evil.example" }),
    "error",
  );
  expect(refusal.message).toContain("403");
  for (const origin of [url, "https://friend.example", undefined]) {
    expect((await (await plainClient(url, "Ada", { origin })).enter({ type: "create" })).room.you).toEqual([0]);
  }
});

test("SIGTERM during a match tells the players and exits, though one has stopped reading, and they resume when it is back", async () => {
  const data = ["--data", scratchFolder()];
  const server = await startServer(data);
  const player = await (await plainClient(server.url)).enter({ type: "create", ready: true });
  const stalled = await (await plainClient(server.url)).enter({ type: "join", code: player.room.code });
  stalled.send({ type: "ready" });
  await stalled.reaches("playing");
  player.send({ type: "input", key: "hard", down: true });
  await expect.poll(() => stalled.boards[0].pieces).toBe(1);
  stalled.socket.pause();
  server.child.kill("SIGTERM");
  // It exits with 1 if it has not finished after 4.5 s.
  expect([await player.closed, player.errors(), await server.exited]).toEqual([1001, ["shutting_down"], 0]);

  const { url } = await startServer(data);
  const [back] = await Promise.all(
    [player, stalled].map(async ({ room }) => (await plainClient(url)).enter({ type: "resume", token: room.token })),
  );
  await expect.poll(() => [back.room.phase, back.boards[0]?.pieces]).toEqual(["countdown", 1]);
});

test("the plain client in the docs plays a match to its result", async () => {
  const example = join(ROOT, "docs/examples/plain-client.mjs");
  const shown = readFileSync(join(ROOT, "docs/protocol.md"), "utf8");
  expect(shown).toContain(readFileSync(example, "utf8"));
  const { url } = await plainServer();
  const rival = await (await plainClient(url)).enter({ type: "create" });
  rival.send({ type: "ready" });
  const run = launch(process.execPath, [
    "--experimental-websocket",
    example,
    `${url.replace("http", "ws")}/ws`,
    rival.room.code,
  ]);
  expect((await finished(run)).stdout).toBe(`In room ${rival.room.code}\nWinner: seat 0, by topout\n`);
});
