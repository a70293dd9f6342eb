import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import ssh2 from "ssh2";
import { expect, onTestFinished, test } from "vitest";
import { browserTest, button, createRoom, openPage, STILL, textOf, wellOf } from "./support/browser.ts";
import { terminalKeys } from "./support/keys.ts";
import { finished, launch, scratchFolder, sharedServer, startServer } from "./support/processes.ts";
import { dropPiece, plainClient, spectator } from "./support/socket.ts";
import { ask, libraryClient, newSshKey, openSsh, sshOptions, sshTest, startWithSsh } from "./support/ssh.ts";
import { KEYS, WELLS } from "./support/terminal.ts";

const sshServer = sharedServer(["--ssh-port", "0"]);

browserTest("OpenSSH, with no key, joins by a code and plays a browser to a result", async () => {
  const server = await sshServer();
  const page = await openPage(server.url, { ...STILL, saved: { name: "Ada" } });
  const { code } = await createRoom(page);
  const ssh = openSsh(server.sshPort, [code.toLowerCase()]);
  await ssh.shows(/Ada[\s\S]*Not ready/);
  ssh.type(`thello${KEYS.enter}`);
  await expect.poll(() => textOf(page)).toContain("hello");
  await ssh.shows("hello");
  ssh.type(KEYS.escape);
  await ssh.shows("Arrows choose");
  ssh.type(KEYS.enter);
  const watcher = await spectator(server.url, code);
  await button(page, "Ready").click();
  await watcher.reaches("playing");
  await dropPiece(watcher, 0, () => page.keyboard.press("Space"));
  await expect.poll(() => ssh.well(WELLS.rival).at(-1)).toBe((await wellOf(page, 0)).at(-1));
  while (watcher.room.phase === "playing") await dropPiece(watcher, 1, () => terminalKeys(ssh)("hard"));
  await ssh.shows("Ada wins");
  await expect.poll(() => textOf(page)).toContain("Ada wins");
  ssh.type("\x03");
  expect((await ssh.exited).exitCode).toBe(0);
  await expect.poll(() => ssh.emulator.buffer.active.type).toBe("normal");
});

sshTest(
  "a key is a profile with its settings and its seat, over a restart that keeps the host key; another key is a stranger",
  async () => {
    const data = ["--data", scratchFolder()];
    const identity = { key: newSshKey(), knownHosts: join(scratchFolder(), "hosts") };
    const before = await startWithSsh(...data);
    const first = openSsh(before.sshPort, [], identity);
    await first.shows("Create a room");
    first.type(`${KEYS.up}Grace${KEYS.enter}${KEYS.down.repeat(3)}${KEYS.right}${KEYS.up}${KEYS.enter}`);
    await first.shows(/Grace.*Level 3[\s\S]*Hold │/);
    before.child.kill();
    await first.shows("The server is shutting down.");
    await before.exited;

    await startServer([...data, "--ssh-port", String(before.sshPort)]);
    const again = openSsh(before.sshPort, [], identity);
    await again.shows(/Grace.*Level 3[\s\S]*Hold │/);
    again.type(KEYS.escape);
    await again.shows("Leave this game?");
    again.type(KEYS.right + KEYS.enter);
    await again.shows(/Grace[\s\S]*3 · Skilled/);
    await openSsh(before.sshPort, [], { key: newSshKey() }).shows(/Player \d+[\s\S]*2 · Casual/);
  },
);

sshTest("a key keeps its seat in a lobby over a restart, and gives it up by quitting", async () => {
  const data = ["--data", scratchFolder()];
  const identity = { key: newSshKey() };
  const before = await startWithSsh(...data);
  const first = openSsh(before.sshPort, [], identity);
  await first.shows("Create a room");
  first.type(KEYS.enter);
  await first.shows("you · host");
  const code = /Room (\w+)/.exec(first.text())[1];
  before.child.kill();
  await before.exited;

  const after = await startWithSsh(...data);
  const again = openSsh(after.sshPort, [], identity);
  await again.shows(new RegExp(`Room ${code}[\\s\\S]*you · host`));
  const guest = await (await plainClient(after.url)).enter({ type: "join", code });
  again.type("\x03");
  await expect.poll(() => guest.room.seats[0]).toBeNull();
});

test("offering a public key without its private key does not log in", async () => {
  const { sshPort } = await sshServer();
  const [owner, impostor] = [newSshKey(), newSshKey()].map((file) => ssh2.utils.parseKey(readFileSync(file)));
  const agent = Object.assign(new ssh2.BaseAgent(), {
    getIdentities: (done) => done(null, [owner]),
    sign: (_, data, __, done) => done(null, impostor.sign(data)),
  });
  await expect(libraryClient(sshPort, { agent, password: undefined })).rejects.toThrow("authentication methods failed");
});

sshTest("a command, a shell with no terminal, sftp and every kind of forwarding are refused", async () => {
  const server = await sshServer();
  for (const words of [["ls", "-l"], ["-tt", "cat /etc/passwd"], []]) {
    const run = launch("ssh", [...sshOptions(server.sshPort), "127.0.0.1", ...words]);
    run.child.stdin.end();
    expect(await finished(run)).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("There is no shell here"),
    });
  }
  const client = await libraryClient(server.sshPort);
  const socketPath = join(scratchFolder(), "socket");
  const refusals = [
    await ask(client, "forwardOut", "127.0.0.1", 1, "127.0.0.1", server.port),
    await ask(client, "forwardIn", "127.0.0.1", 0),
    await ask(client, "openssh_forwardInStreamLocal", socketPath),
    await ask(client, "sftp"),
    await ask(client, "shell"),
    await ask(await libraryClient(server.sshPort), "shell", { term: "xterm" }, { x11: true }),
  ].map((each) => each instanceof Error);
  expect(refusals).toEqual(new Array(6).fill(true));
  expect(server.stderr).not.toMatch(/error/i);
});

test("a vast window is drawn at a bounded size, and a reader that stops is closed while its opponent plays on", async () => {
  const server = await sshServer();
  const rival = await (await plainClient(server.url)).enter({ type: "create" });
  const client = await libraryClient(server.sshPort);
  const channel = await ask(client, "exec", rival.room.code, { pty: { term: "xterm", cols: 2 ** 31, rows: 2 ** 31 } });
  let screen = "";
  channel.on("data", (data) => {
    screen += data;
  });
  await expect.poll(() => screen).toContain("[?2026l");
  expect(screen.split("[?2026l")[0].length).toBeLessThan(100_000);
  // It has shown that it answers, and from here on it does not.
  channel.write("\x1b[1;2R");
  await expect.poll(() => rival.room.seats[1]?.connected).toBe(true);
  await once(client, "close");
  await expect.poll(() => rival.room.seats[1]?.connected ?? false).toBe(false);
  expect(screen).toMatch(/so it is being closed/);
  expect(rival.errors()).toEqual([]);
});

test("ssh is off unless asked for, and its connections count against an address's limit from their first byte", async () => {
  const [plain, server] = await Promise.all([startServer(), startWithSsh()]);
  expect(plain.stdout).not.toContain("ssh");
  const greetings = [];
  for (let count = 0; count < 257; count++) {
    const socket = connect(server.sshPort, "127.0.0.1").on("error", () => {});
    onTestFinished(() => socket.destroy());
    greetings.push(String((await once(socket, "data"))[0]));
  }
  expect(greetings.slice(255)).toEqual([
    expect.stringMatching(/^SSH-2.0/),
    expect.stringContaining("limit of 256 open connections"),
  ]);
  await expect.poll((await plainClient(server.url)).errors).toEqual(["too_many_from_address"]);
});

test("a client that asks for packets of no size, or floods the protocol itself, is cut off, and the server goes on", async () => {
  const server = await sshServer();
  const [empty, flooder] = [await libraryClient(server.sshPort), await libraryClient(server.sshPort)];
  const closed = [empty, flooder].map((client) => new Promise((resolve) => client.on("close", resolve)));
  const { session } = empty._protocol;
  empty._protocol.session = (channel, window) => session.call(empty._protocol, channel, window, 0);
  ask(empty, "shell");
  for (let count = 0; count < 5000; count++) flooder._protocol.ping();
  await Promise.all(closed);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});
