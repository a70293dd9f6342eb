import { setTimeout as sleep } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import xterm, { type IBufferCell } from "@xterm/headless";
import { scratchFolder } from "../common/server.ts";

const SIZE = { cols: 80, rows: 24 };
const CELL = { width: 11, height: 22 };
const PATIENCE_MS = 300_000;
const LOOK_MS = 50;

export const TERMINAL_VIEWPORT = { width: SIZE.cols * CELL.width, height: SIZE.rows * CELL.height };

const hex = (rgb: number) => `#${rgb.toString(16).padStart(6, "0")}`;

function htmlOf(cell: IBufferCell | undefined): string {
  if (!cell) return "";
  const style = `color: ${hex(cell.getFgColor())}; background: ${hex(cell.getBgColor())}; font-weight: ${cell.isBold() ? 700 : 400}`;
  return `<span style="${style}">&#${cell.getCode() || 32};</span>`;
}

/** Runs the executable in a true-colour terminal until its screen matches, and gives that screen as a page. */
export async function terminalPage(args: readonly string[], awaited: RegExp): Promise<string> {
  const emulator = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  const env = { HOME: scratchFolder(), LANG: "en_US.UTF-8", COLORTERM: "truecolor" };
  const pty = spawn(process.execPath, ["dist/cli.js", ...args], { ...SIZE, name: "xterm-256color", env });
  pty.onData((data) => emulator.write(data));
  const lines = () => Array.from({ length: SIZE.rows }, (_, y) => emulator.buffer.active.getLine(y));
  const text = () => lines().map((line) => line?.translateToString());
  try {
    for (let waitedMs = 0; !awaited.test(text().join("\n")); waitedMs += await sleep(LOOK_MS, LOOK_MS))
      if (waitedMs > PATIENCE_MS) throw new Error(`The terminal never showed ${awaited}`);
    const cells = lines().flatMap((line) => Array.from({ length: SIZE.cols }, (_, x) => htmlOf(line?.getCell(x))));
    const grid = `display: grid; grid: repeat(${SIZE.rows}, ${CELL.height}px) / repeat(${SIZE.cols}, ${CELL.width}px)`;
    return `<body style="margin: 0; ${grid}; font: 18px/${CELL.height}px 'DejaVu Sans Mono', monospace">${cells.join("")}`;
  } finally {
    pty.kill();
  }
}
