import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { CLI, freshUser } from "./processes.ts";

export const KEYS = {
  left: "\x1b[D",
  right: "\x1b[C",
  up: "\x1b[A",
  down: "\x1b[B",
  cw: "x",
  hard: " ",
  enter: "\r",
  escape: "\x1b",
};

const DRAWING = { begin: "\x1b[?2026h", end: "\x1b[?2026l" };

/** Runs a program in a pty, with a terminal emulator reading its screen. It has no colour unless `env` gives it some. */
export function openPty(
  command,
  args,
  { env = freshUser({ NO_COLOR: "1" }), name = "xterm-256color", cols = 80, rows = 24, answer = (reply) => reply } = {},
) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const pty = spawn(command, args, { name, cols, rows, env });
  const lines = () =>
    Array.from({ length: emulator.rows }, (_, y) =>
      emulator.buffer.active.getLine(emulator.buffer.active.baseY + y).translateToString(),
    );
  let running = true;
  const terminal = {
    pty,
    emulator,
    output: "",
    exited: new Promise((resolve) => pty.onExit(resolve)).finally(() => {
      running = false;
    }),
    lines,
    text: () => lines().join("\n"),
    type: (text) => pty.write(text),
    resize(columns, height) {
      emulator.resize(columns, height);
      pty.resize(columns, height);
    },
    cell: (x, y) => emulator.buffer.active.getLine(y).getCell(x),
    shows: (expected) => expect.poll(terminal.text).toMatch(expected),
    /** A well's 20 visible rows, top first, with `#` for a cell. `left` is the column of its first cell. */
    well: (left) =>
      Array.from({ length: 20 }, (_, row) =>
        Array.from({ length: 10 }, (_, x) =>
          emulator.buffer.active
            .getLine(2 + row)
            .getCell(left + 2 * x)
            .getChars() === "["
            ? "#"
            : ".",
        ).join(""),
      ),
  };
  emulator.onData((reply) => running && pty.write(answer(reply)));
  let unshown = "";
  pty.onData((data) => {
    terminal.output += data;
    unshown += data;
    // A pty cuts a long drawing up. As a terminal with synchronised output does, show it only when it is whole.
    const [begun, ended] = [unshown.lastIndexOf(DRAWING.begin), unshown.lastIndexOf(DRAWING.end)];
    const whole = unshown.slice(0, begun > ended ? begun : undefined);
    unshown = unshown.slice(whole.length);
    emulator.write(whole);
  });
  onTestFinished(async () => {
    if (running) pty.kill("SIGKILL");
    await terminal.exited;
  });
  return terminal;
}

export const openTerminal = (args, options) => openPty(process.execPath, [CLI, ...args], options);

/** Where the wells start in a versus match, and in a solo one. */
export const WELLS = { own: 11, rival: 51, solo: 31 };
