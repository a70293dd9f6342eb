import type { IBufferCell } from "@xterm/headless";
import { CLI, scratchFolder } from "../common/processes.ts";
import { openPty } from "../common/terminal.ts";
import { until } from "../common/wait.ts";

const SIZE = { cols: 80, rows: 24 };
const CELL = { width: 11, height: 22 };
const TIMEOUT_MS = 300_000;

export const TERMINAL_VIEWPORT = { width: SIZE.cols * CELL.width, height: SIZE.rows * CELL.height };

const hex = (rgb: number) => `#${rgb.toString(16).padStart(6, "0")}`;

function htmlOf(cell: IBufferCell | undefined): string {
  if (!cell) return "";
  const style = `color: ${hex(cell.getFgColor())}; background: ${hex(cell.getBgColor())}; font-weight: ${cell.isBold() ? 700 : 400}`;
  return `<span style="${style}">&#${cell.getCode() || 32};</span>`;
}

/** Runs the executable in a true-colour terminal until its screen matches, and gives that screen as a page. */
export async function terminalPage(args: readonly string[], awaited: RegExp): Promise<string> {
  const env = { HOME: scratchFolder(), LANG: "en_US.UTF-8", COLORTERM: "truecolor" };
  const terminal = openPty(process.execPath, [CLI, ...args], { ...SIZE, env });
  try {
    if (!(await until(() => awaited.test(terminal.text()), TIMEOUT_MS)))
      throw new Error(`The terminal never showed ${awaited}`);
    const cells = terminal
      .lines()
      .flatMap((_, y) => Array.from({ length: SIZE.cols }, (_, x) => htmlOf(terminal.cell(x, y))));
    const grid = `display: grid; grid: repeat(${SIZE.rows}, ${CELL.height}px) / repeat(${SIZE.cols}, ${CELL.width}px)`;
    return `<body style="margin: 0; ${grid}; font: 18px/${CELL.height}px 'DejaVu Sans Mono', monospace">${cells.join("")}`;
  } finally {
    await terminal.stop();
  }
}
