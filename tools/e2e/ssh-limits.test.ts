import { execFileSync } from "node:child_process";
import { once } from "node:events";
import ssh2 from "ssh2";
import { expect, test } from "vitest";
import { CLI, launch, SERVE, scratchFolder, whenServing } from "./support/processes.ts";
import { needing } from "./support/programs.ts";
import { ask, libraryClient, newSshKey, openSsh, sshTest, startWithSsh } from "./support/ssh.ts";
import { KEYS } from "./support/terminal.ts";

/** With no colour, a line of the screen is written in one piece, but for its spaces. */
async function librarySession(port, options) {
  const client = await libraryClient(port, options);
  const channel = await ask(client, "shell", { term: "vt100", cols: 80, rows: 24 });
  let written = "";
  channel.on("data", (data) => {
    written += data;
  });
  const shows = (words) => expect.poll(() => written).toMatch(new RegExp(words.split(" ").join(".{1,12}")));
  await shows("Create a room");
  return { client, channel, shows };
}

test("a terminal is told of each limit that it reaches: keys, rekeys and traffic", async () => {
  const { sshPort } = await startWithSsh();
  const [typist, rekeyer, flooder] = await Promise.all([1, 2, 3].map(() => librarySession(sshPort)));
  typist.channel.write("x".repeat(9000));
  await typist.shows("Keys were dropped");
  const rekey = () => rekeyer.client._protocol.rekey();
  rekeyer.client.on("handshake", () => setImmediate(rekey));
  rekey();
  await rekeyer.shows("Closed after 8 changes of session key");
  flooder.channel.write("x".repeat(500_000));
  await flooder.shows("Closed for sending over 64 KiB");
});

test("a key that would be slow to check is not checked, and its owner plays as a guest who is told why", async () => {
  const { sshPort } = await startWithSsh();
  const field = (bytes) => Buffer.concat([Buffer.from([0, 0, bytes.length >> 8, bytes.length & 255]), bytes]);
  const key = Buffer.concat([Buffer.from("ssh-rsa"), Buffer.alloc(383, 1), Buffer.alloc(384, 127)].map(field));
  let signatures = 0;
  const agent = Object.assign(new ssh2.BaseAgent(), {
    getIdentities: (done) => done(null, [ssh2.utils.parseKey(key)]),
    sign: (_, __, ___, done) => done(null, Buffer.alloc(384, ++signatures)),
  });
  const { shows } = await librarySession(sshPort, { agent, authHandler: ["agent", "password"] });
  await shows("too large to check");
  expect(signatures).toBe(0);
});

test("100 terminals of one address connect at once, and each gets its first screen", async () => {
  const server = await startWithSsh();
  await Promise.all(Array.from({ length: 100 }, () => librarySession(server.sshPort)));
  expect(server.stderr).not.toMatch(/error/i);
});

sshTest("a player watches the replay of their game by ssh", async () => {
  const ssh = openSsh((await startWithSsh()).sshPort);
  await ssh.shows("Create a room");
  ssh.type(KEYS.down.repeat(4) + KEYS.enter);
  await ssh.shows("then start");
  ssh.type(KEYS.enter);
  // Presses under 100 ms apart would count as one held key.
  await expect.poll(() => ssh.type(" ") ?? ssh.text(), { interval: 150 }).toContain("Replay");
  ssh.type(`\t\t${KEYS.enter}`);
  await ssh.shows("↑↓ 1×");
});

const prlimit = needing("prlimit and OpenSSH's client", ["prlimit"], ["ssh"]);

async function startOnFullDisk(data) {
  const serve = [...SERVE, "--ssh-port", "0", "--data", data];
  const server = await whenServing(launch(prlimit.path, ["--fsize=1:", process.execPath, CLI, ...serve]));
  const freeDisk = () => execFileSync(prlimit.path, ["--pid", String(server.child.pid), "--fsize=unlimited:"]);
  return Object.assign(server, { freeDisk });
}

const lastFingerprintOf = ({ stdout, stderr }) => (stdout + stderr).match(/SHA256:[\w+/]+/g).at(-1);

prlimit.test("on a full disk ssh serves guests and says so; its key is stored later, and never replaced", async () => {
  const [data, identity] = [scratchFolder(), { key: newSshKey() }];
  const first = await startOnFullDisk(data);
  const fingerprint = lastFingerprintOf(first);
  await expect.poll(() => first.stderr).toContain("The ssh host key cannot be read or stored");
  const guest = openSsh(first.sshPort, [], identity);
  await guest.shows("so you are a guest");
  first.freeDisk();
  await expect.poll(() => first.stderr).toContain(`The ssh host key is in storage, and in use: ${fingerprint}`);
  await expect.poll(async () => (await (await fetch(`${first.url}/healthz`)).json()).status).toBe("ok");
  // Had the guest made a profile, which no key leads back to, the name would be taken.
  guest.type(`${KEYS.up}Grace${KEYS.enter}`);
  await guest.shows("Grace");
  guest.type(KEYS.down + KEYS.enter);
  await guest.shows("This match would not be rated");
  const owner = openSsh(first.sshPort, [], identity);
  await owner.shows("Create a room");
  owner.type(`${KEYS.up}Grace${KEYS.enter}${KEYS.enter}`);
  await owner.shows(/Grace[\s\S]*you · host/);
  first.child.kill();
  await once(first.child, "close");

  const second = await startOnFullDisk(data);
  second.freeDisk();
  await expect.poll(() => lastFingerprintOf(second)).toBe(fingerprint);
  await openSsh(second.sshPort, [], identity).shows("Grace");
});
