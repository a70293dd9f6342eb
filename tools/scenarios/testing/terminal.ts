import { TerminalClient } from "@wellduel/term-client";
import xterm from "@xterm/headless";
import { World } from "../../simulator/world.ts";
import { platformIn } from "./device.ts";

export const [UP, LEFT, RIGHT, DOWN, ENTER] = ["\x1b[A", "\x1b[D", "\x1b[C", "\x1b[B", "\r"];

/** The terminal client on virtual time, with an emulator reading what it writes. */
export async function terminalIn(world, { address = { code: null }, depth = 24, ...options } = {}) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const writes = [];
  const write = (text) => {
    writes.push(text);
    emulator.write(text);
  };
  const window = { columns: 80, rows: 24, depth, write, quit() {} };
  const client = new TerminalClient(window, platformIn(world, { name: "Grace", ...options }).platform);
  client.start(address);
  await world.run(20);
  return {
    client,
    window,
    writes,
    emulator,
    board: (seat = 0) => client.app.client.game.boards[seat],
    async type(text, frames = 8) {
      client.feed(Buffer.from(text));
      await world.run(frames);
    },
    resize(columns, rows) {
      emulator.resize(columns, rows);
      Object.assign(window, { columns, rows });
      client.resume();
    },
    async text() {
      await new Promise((resolve) => emulator.write("", resolve));
      return Array.from({ length: emulator.rows }, (_, y) =>
        emulator.buffer.active.getLine(y).translateToString(false, 0, emulator.cols),
      ).join("\n");
    },
  };
}

export async function playing(menuKeys, { releases = false, ...options } = {}) {
  const world = new World(4);
  const terminal = await terminalIn(world, options);
  if (releases) await terminal.type("\x1b[?0u");
  await terminal.type(menuKeys);
  await terminal.type(ENTER, 185);
  return { world, ...terminal };
}
export const SOLO = DOWN.repeat(4) + ENTER;
export const SHARED = DOWN.repeat(5) + ENTER;
