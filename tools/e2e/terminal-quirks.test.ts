import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import jsQR from "jsqr";
import { expect, test } from "vitest";
import { inProcessServer } from "./support/in-process-server.ts";
import { freshUser } from "./support/processes.ts";
import { leftmost, plainClient } from "./support/socket.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const OFFERS_RELEASES = "\x1b[?0u";

/** The built executable in seat 1, against a plain client that also shows what the server decided. */
async function seated({ rivalName = "Rival", ...options } = {}) {
  const server = await inProcessServer();
  const rival = await (await plainClient(server.url, rivalName)).enter({ type: "create" });
  const invite = `${server.url}/r/${rival.room.code}`;
  const terminal = openTerminal(["play", invite, "--name", "Grace"], options);
  await terminal.shows("Not ready");
  return { server, rival, terminal, invite };
}

async function playing({ releases = false, ...options } = {}) {
  const { server, rival, terminal } = await seated(options);
  terminal.type((releases ? OFFERS_RELEASES : "") + KEYS.enter);
  rival.send({ type: "ready" });
  await expect.poll(() => terminal.lines()[8]).toMatch(/ [123] /);
  await server.skipCountdown(rival);
  await expect.poll(() => terminal.lines()[8]).not.toMatch(/ [123] /);
  return { rival, terminal, own: () => rival.boards[1] };
}

const wallsOf = (terminal, columns = [10, 31, 50, 71]) =>
  new Set(Array.from({ length: 19 }, (_, row) => columns.map((x) => terminal.cell(x, 2 + row).getChars()).join("")));

test("Left with Num Lock, split between two writes, is one step; and a rotation does not stop a held key's repeat", async () => {
  const { terminal, own } = await playing({ releases: true });
  const start = leftmost(own());
  const press = "\x1b[1;129D\x1b[1;129:3D";
  // What follows a lone Escape has only 50 ms to arrive, so tools/scenarios tries that split, in virtual time.
  for (let split = 2; split < press.length; split++) {
    terminal.type(press.slice(0, split));
    await sleep(2);
    terminal.type(press.slice(split));
    await expect.poll(() => leftmost(own())).toBe(start - 1);
    terminal.type("\x1b[C\x1b[1;1:3C");
    await expect.poll(() => leftmost(own())).toBe(start);
  }
  terminal.type(`${KEYS.left}\x1b[120u\x1b[120;1:3u`);
  await expect.poll(() => leftmost(own())).toBe(0);
});

test("with no releases a key is one step and one small write, there is a notice, and a held Space does not drop piece after piece", async () => {
  const { terminal, own } = await playing({ env: freshUser({ COLORTERM: "truecolor" }) });
  await terminal.shows(/No key releases.*kitty, foot/);
  const start = leftmost(own());
  terminal.output = "";
  terminal.type(KEYS.left);
  await expect.poll(() => leftmost(own())).toBe(start - 1);
  await expect.poll(() => terminal.output).toContain("[?2026l");
  expect(terminal.output.split("[?2026l")[0].length).toBeLessThan(300);
  expect(terminal.output).not.toMatch(/\[\d*[JK]/);
  terminal.type(" ");
  await expect.poll(() => own().pieces).toBe(1);
  await sleep(150);
  // The repeats of 2 s. They go in one write, so that a busy machine cannot turn them into taps.
  terminal.type(`${" ".repeat(35)}${KEYS.right}`);
  await expect.poll(() => leftmost(own())).toBeGreaterThan(3);
  expect(own().pieces).toBe(2);
});

test("shrunk to nothing it stays connected, and grown it draws cleanly, with larger cells and the chat where they fit", async () => {
  const { terminal, rival } = await playing();
  terminal.resize(2, 1);
  terminal.resize(40, 10);
  await terminal.shows("at least 80×24");
  terminal.resize(80, 24);
  await expect.poll(() => wallsOf(terminal)).toEqual(new Set(["││││"]));
  rival.send({ type: "chat", text: "big screen" });
  terminal.resize(190, 50);
  await terminal.shows(/└─{40}┘/);
  await terminal.shows("Rival: big screen");
  expect(rival.messages.flatMap(({ seats }) => seats?.[1]?.connected ?? [])).not.toContain(false);
});

test("wide names and a terminal with wide box characters move no column, and no escape gets through", async () => {
  const answer = (reply) => reply.replace("[1;2R", "[1;3R");
  const { terminal, rival } = await playing({ rivalName: "小明👩‍👩‍👧‍👦e\u0323\u0301\x1b]0;x\x07", answer });
  terminal.output = "";
  rival.send({ type: "chat", text: "\x1b[2J\x9b31m\x1b]52;c;AA\x07" });
  terminal.type("t");
  await terminal.shows("[2J31m]52;c;AA");
  terminal.type(KEYS.escape);
  await expect.poll(() => wallsOf(terminal)).toEqual(new Set(["||||"]));
  expect(terminal.text()).toContain("小明");
  for (const unsafe of ["\x1b[2J", "\x1b]", "\x07", "\x9b", "│", "·"]) expect(terminal.output).not.toContain(unsafe);
});

test.each([
  [{ TERM: "xterm-256color" }, /[34]8;5;/, /[34]8;2;/],
  [{ TERM: "xterm" }, /[[;](4|10)\dm/, /[34]8;/],
  [{ NO_COLOR: "1" }, /[[;]7m/, /[[;](3|4|9|10)\d(;\d+)*m/],
  [{ LANG: "de_DE.ISO-8859-1" }, /\+-/, /[^\0-~]/],
])("with %j it uses what the terminal has, and nothing that it lacks", async (variables, used, lacked) => {
  const { terminal } = await playing({ rivalName: "Zoë 明", env: freshUser(variables), name: variables.TERM });
  expect(terminal.output).toMatch(used);
  expect(terminal.output).not.toMatch(lacked);
});

test("the invite goes to the clipboard and shows as a QR code, and a light terminal gets the light theme", async () => {
  const { terminal, invite } = await seated({ env: freshUser({ COLORTERM: "truecolor" }) });
  terminal.type("\x1b]11;rgb:ffff/ffff/ffff\x1b\\");
  await expect.poll(() => terminal.cell(79, 9).getBgColor()).toBe(0xf8f6f0);
  // Up goes round to the end of the row of buttons that starts with this one.
  await terminal.shows(/Copy link.*People/);
  const [row] = /Copy link.*/.exec(terminal.text());
  terminal.type(KEYS.up.repeat(row.match(/\]/g).length) + KEYS.enter);
  await expect.poll(() => terminal.output).toContain(`\x1b]52;c;${btoa(invite)}\x1b\\`);
  terminal.type(KEYS.down + KEYS.enter);
  await terminal.shows("█▀");
  const zoom = 4;
  const pixels = Uint8ClampedArray.from({ length: 80 * 48 * zoom * zoom * 4 }, (_, index) => {
    const [x, y] = [Math.floor(((index >> 2) % (80 * zoom)) / zoom), Math.floor((index >> 2) / (80 * zoom * zoom))];
    const cell = terminal.cell(x, y >> 1);
    return cell.getBgColor() !== 0 || ["█", y % 2 ? "▄" : "▀"].includes(cell.getChars()) ? 255 : 0;
  });
  expect(jsQR(pixels, 80 * zoom, 48 * zoom).data).toBe(invite);
});

test("a mistake in the settings is shown with its line, a server is reached from the menu and remembered, and the file keeps the mistake", async () => {
  const server = await inProcessServer();
  const env = freshUser({ NO_COLOR: "1" });
  const file = join(env.HOME, ".config/wellduel/settings.toml");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, '\ufeffName = "Zed"\r\n[handling]\r\ndas = 99\r\n');
  const terminal = openTerminal([], { env });
  await terminal.shows(/Zed[\s\S]*line\s+3:/);
  terminal.type(`${KEYS.right} ${server.url}/nothing ${KEYS.enter}`);
  await terminal.shows(/not\s+a\s+Wellduel\s+server/);
  terminal.type("\x7f".repeat(8) + KEYS.enter);
  await terminal.shows("Public rooms");
  terminal.type("\x03");
  await terminal.exited;
  await expect
    .poll(() => terminal.output)
    .toContain(`${file}, line 4: handling.das must be a number from 1 to 30, in steps of 0.1.`);
  expect(readFileSync(file, "utf8")).toMatch(/^Name = "Zed"\r\nrecent_servers = .*\r\n\[handling\]\r\ndas = 99\r\n$/);
  await openTerminal([], { env }).shows(new URL(server.url).host);
});
