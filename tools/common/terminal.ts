import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";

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

/** The synchronised-output codes that the terminal client puts around each drawing. */
export const DRAWING = { begin: "\x1b[?2026h", end: "\x1b[?2026l" };

/** How much of this output can be shown: all that comes before an unfinished drawing, or a split code that may begin one. */
export function showableLength(output: string): number {
  const [begun, ended] = [output.lastIndexOf(DRAWING.begin), output.lastIndexOf(DRAWING.end)];
  if (begun > ended) return begun;
  const lastCode = output.lastIndexOf("\x1b");
  return lastCode >= 0 && DRAWING.begin.startsWith(output.slice(lastCode)) ? lastCode : output.length;
}

interface PtyOptions {
  readonly env: Record<string, string | undefined>;
  /** The value of TERM. */
  readonly name?: string;
  readonly cols?: number;
  readonly rows?: number;
  /** May change the emulator's reply to a query, before the program gets it. */
  readonly answer?: (reply: string) => string;
}

export type Terminal = ReturnType<typeof openPty>;

/** Runs a program in a pty, with a terminal emulator as its screen. A pty splits output anywhere, but the screen shows only whole drawings. */
export function openPty(
  command: string,
  args: string[],
  { env, name = "xterm-256color", cols = 80, rows = 24, answer = (reply) => reply }: PtyOptions,
) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const startedMs = performance.now();
  const pty = spawn(command, args, { name, cols, rows, env });
  const line = (y: number) => emulator.buffer.active.getLine(emulator.buffer.active.baseY + y);
  const lines = () => Array.from({ length: emulator.rows }, (_, y) => line(y)?.translateToString() ?? "");
  let isRunning = true;
  const exited = new Promise((resolve) => pty.onExit(resolve)).finally(() => {
    isRunning = false;
  });
  const terminal = {
    pty,
    emulator,
    startedMs,
    exited,
    /** All that the program has written. */
    output: "",
    lines,
    text: () => lines().join("\n"),
    cell: (x: number, y: number) => line(y)?.getCell(x),
    type: (text: string) => pty.write(text),
    resize(columns: number, height: number): void {
      emulator.resize(columns, height);
      pty.resize(columns, height);
    },
    stop(signal = "SIGKILL") {
      if (isRunning) pty.kill(signal);
      return exited;
    },
  };
  emulator.onData((reply) => isRunning && pty.write(answer(reply)));
  let unshown = "";
  pty.onData((data) => {
    terminal.output += data;
    unshown += data;
    const length = showableLength(unshown);
    emulator.write(unshown.slice(0, length));
    unshown = unshown.slice(length);
  });
  return terminal;
}
