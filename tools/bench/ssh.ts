// 100 ssh players in 50 matches on loopback, and what each costs the server.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import ssh2, { type ClientChannel } from "ssh2";
import { report } from "../common/figures.ts";
import { enterRoom } from "../common/plain-client.ts";
import { cpuMsOf, residentKbOf } from "../common/process-usage.ts";
import { startServer } from "../common/server.ts";

const PLAYERS = 100;
const MEASURED_MS = 30_000;
/** Five keys a second. Enter asks for a rematch when a match is over, and otherwise does nothing. */
const KEY_MS = 200;
const KEYS = ["\x1b[D", "x", "\x1b[D", " ", "\x1b[C", "\x1b[C", "\x1b[C", " ", "c", "\x1b[1;2D", " ", "\x1b[1;2C", " "];

const server = await startServer({ flags: ["--ssh-port", "0"] });
const port = server.sshPort;

async function player(code: string) {
  const client = new ssh2.Client().connect({ host: "127.0.0.1", port, username: "player", password: "none" });
  await once(client, "ready");
  const channel = await new Promise<ClientChannel>((resolve, reject) =>
    client.exec(code, { pty: { term: "xterm-256color", cols: 80, rows: 24 } }, (error, opened) =>
      error ? reject(error) : resolve(opened),
    ),
  );
  const seen = { client, channel, bytes: 0, isOpen: true };
  channel.on("close", () => Object.assign(seen, { isOpen: false }));
  channel.on("data", (data: Buffer) => {
    seen.bytes += data.length;
    if (data.includes("Rematch")) setTimeout(() => channel.write("\r"), 1500);
  });
  await once(channel, "data");
  return seen;
}

await sleep(2000);
const idleKb = residentKbOf(server.pid);
const players = [];
while (players.length < PLAYERS) {
  const host = await enterRoom(server.url, "Host", { type: "create" });
  host.send({ type: "watch", code: host.code });
  players.push(await player(host.code), await player(host.code));
  host.close();
}
await sleep(500);
for (const { channel } of players) channel.write("\r");
await sleep(3500);

const before = { cpuMs: cpuMsOf(server.pid), bytes: players.map(({ bytes }) => bytes) };
const timers = players.map(({ channel }, index) => {
  let count = index;
  return setInterval(() => channel.write(KEYS[count++ % KEYS.length] ?? ""), KEY_MS + (index % 7));
});
await sleep(MEASURED_MS);
const cpuShare = (cpuMsOf(server.pid) - before.cpuMs) / MEASURED_MS / PLAYERS;
const eachKb = (residentKbOf(server.pid) - idleKb) / PLAYERS;
const rates = players.map(({ bytes }, index) => (bytes - (before.bytes[index] ?? 0)) / (MEASURED_MS / 1000));
const playing = players.filter(({ isOpen }, index) => isOpen && (rates[index] ?? 0) > 100).length;
const meanRate = rates.reduce((sum, rate) => sum + rate) / PLAYERS;
report(
  playing === PLAYERS,
  `${playing} ssh players`,
  `each: ${eachKb.toFixed(0)} KB, ${(100 * cpuShare).toFixed(2)}% of a core, ${meanRate.toFixed(0)} bytes a second`,
);
for (const timer of timers) clearInterval(timer);
await Promise.all(players.map(({ client }) => once(client.end(), "close")));
await server.stop("SIGTERM");
