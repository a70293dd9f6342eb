import { describe, expect, test } from "vitest";
import { freePort } from "../common/services.ts";
import { inProcessServer } from "./support/in-process-server.ts";
import { CLI, finished, freshUser, wellduel } from "./support/processes.ts";
import { leftmost, plainClient } from "./support/socket.ts";
import { KEYS, openPty, openTerminal, WELLS } from "./support/terminal.ts";

describe("the cursor, echo, screen and keyboard mode are restored", () => {
  /** A crash on request, from inside the process. */
  const CRASH =
    "data:text/javascript,process.on('SIGUSR2',()=>{throw Error('boom')});process.stderr.write('pid'+process.pid+';')";

  /** In a shell with job control, in a solo game, on a terminal that offers key releases. */
  async function playingInShell() {
    const shell = openPty("bash", ["--norc", "--noediting"], {
      env: freshUser({ PS1: "ready> ", NO_COLOR: "1", CRASH }),
    });
    shell.type(`"${process.execPath}" --import "$CRASH" "${CLI}"\r`);
    await shell.shows("Play solo");
    shell.type(`\x1b[?0u${KEYS.down.repeat(2)}${KEYS.enter}`);
    await shell.shows("Start");
    shell.type(KEYS.enter);
    await expect.poll(() => shell.output).toContain("\x1b[>15u");
    const pid = Number(/pid(\d+);/.exec(shell.output)[1]);
    return { shell, signal: (name) => process.kill(pid, name) };
  }

  async function expectRestored(shell) {
    await shell.shows(/ready> +\n/);
    shell.type("stty -a | tr ' ' '\\n' | grep -xE -- '-?(echo|icanon)' | xargs\r");
    await shell.shows(/^icanon echo/m);
    const last = (...codes) => codes.toSorted((a, b) => shell.output.lastIndexOf(b) - shell.output.lastIndexOf(a))[0];
    expect([last("[?25l", "[?25h"), last("[>15u", "[<u"), last("[<u", "[?1049l")]).toEqual(["[?25h", "[<u", "[?1049l"]);
    expect(shell.emulator.modes).toMatchObject({ wraparoundMode: true, sendFocusMode: false });
    expect(shell.emulator.buffer.active.type).toBe("normal");
  }

  test("on quitting", async () => {
    const { shell } = await playingInShell();
    shell.type("\x1b[27u");
    await shell.shows("Leave this game?");
    shell.type(`${KEYS.right}\x1b[13u`);
    await shell.shows("Play solo");
    shell.type(KEYS.escape);
    await expectRestored(shell);
  });

  test.each([
    ["Ctrl-C", "\x03"],
    ["Ctrl-C as kitty sends it", "\x1b[99;5u"],
  ])("on %s", async (_, bytes) => {
    const { shell } = await playingInShell();
    shell.type(bytes);
    await expectRestored(shell);
  });

  test.each(["SIGTERM", "SIGHUP"])("on %s", async (name) => {
    const { shell, signal } = await playingInShell();
    signal(name);
    await expectRestored(shell);
  });

  test("on a crash, whose error stays on the screen", async () => {
    const { shell, signal } = await playingInShell();
    signal("SIGUSR2");
    await expectRestored(shell);
    expect(shell.output.slice(shell.output.lastIndexOf("[?1049l"))).toContain("Error: boom");
  });

  test("on Ctrl-Z, and fg brings the game back, paused", async () => {
    const { shell } = await playingInShell();
    shell.type("\x1a");
    await shell.shows("Stopped");
    await expectRestored(shell);
    shell.type("fg\r");
    await shell.shows("Paused");
    shell.type(KEYS.enter);
    await shell.shows(/Hold[\s\S]*Score/);
    shell.type("\x03");
    await expectRestored(shell);
  });
});

test("a restarted client reclaims its seat, and a second one on the same machine does not take it", async () => {
  const server = await inProcessServer();
  const env = freshUser({ NO_COLOR: "1" });
  const rival = await (await plainClient(server.url)).enter({ type: "create" });
  const start = () => openTerminal(["play", `${server.url}/r/${rival.room.code}`, "--name", "Grace"], { env });
  const first = start();
  await first.shows("Not ready");
  first.type(KEYS.enter);
  rival.send({ type: "ready" });
  await start().shows("so you are watching");
  await server.skipCountdown(rival);
  first.pty.kill("SIGKILL");
  await first.exited;
  await expect.poll(() => rival.room.seats[1].connected).toBe(false);

  const again = start();
  await again.shows(/Grace.*Plain/);
  await expect
    .poll(() => {
      again.type("\x1b[1;2D");
      return leftmost(rival.boards[1]);
    })
    .toBe(0);
});

test("an offline retro game, in Chinese, keeps its columns in line", async () => {
  const terminal = openTerminal([], { env: freshUser({ LANG: "zh_CN.UTF-8" }) });
  await terminal.shows("单人游戏");
  terminal.type(KEYS.down.repeat(2) + KEYS.enter);
  await terminal.shows(/开始[\s\S]*现代/);
  terminal.type(KEYS.down.repeat(3) + KEYS.left);
  await terminal.shows("联赛");
  terminal.type(KEYS.left);
  await terminal.shows("复古");
  terminal.type(KEYS.up.repeat(3) + KEYS.enter);
  await terminal.shows(/速度[\s\S]*400 毫秒/);
  await expect
    .poll(
      () => {
        terminal.type(`\x1b[1;2B${KEYS.down}`);
        return terminal.well(WELLS.solo).at(-1);
      },
      { interval: 300 },
    )
    .toContain("#");

  const cell = (x, y) => terminal.emulator.buffer.active.getLine(y).getCell(x).getChars();
  for (let y = 2; y < 22; y++) expect(cell(30, y) + cell(51, y)).toBe("║║");
  expect(cell(30, 22) + cell(51, 22)).toBe("╚╝");
  terminal.type(" ");
  await terminal.shows("已暂停");
});

describe("what is wrong is said in one line", () => {
  test("with no TTY", async () => {
    expect(await finished(wellduel(["play", "127.0.0.1:1"]))).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/^[^\n]*TTY[^\n]*\n$/),
    });
  });

  test("with no server, something else, or no address", async () => {
    const running = await inProcessServer();
    for (const [args, message] of [
      [[`http://127.0.0.1:${await freePort()}`], "No server at 127.0.0.1"],
      [[`${running.url}/elsewhere`], "not a Wellduel server"],
      [[running.url.replace("http", "https")], "does not speak TLS"],
      [["two words"], "not a server's address"],
      [[running.url, "--name", "x".repeat(25)], "1 to 24"],
    ]) {
      const terminal = openTerminal(["play", ...args], { cols: 200 });
      expect((await terminal.exited).exitCode).toBe(1);
      await terminal.shows(message);
      expect([terminal.text().trim().split("\n").length, terminal.emulator.buffer.active.type]).toEqual([1, "normal"]);
    }
  });
});
