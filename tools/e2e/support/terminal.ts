import { expect } from "vitest";
import * as common from "../../common/terminal.ts";
import { CLI, freshUser, stopWithTest } from "./processes.ts";

export const { KEYS } = common;

/** A program in a pty, which lasts as long as the test. It has no colour unless `env` gives it some. */
export function openPty(command, args, { env = freshUser({ NO_COLOR: "1" }), ...options } = {}) {
  const terminal = stopWithTest(common.openPty(command, args, { env, ...options }));
  return Object.assign(terminal, {
    shows: (expected) => expect.poll(terminal.text).toMatch(expected),
    /** A well's 20 visible rows, top first, with `#` for a filled cell. `left` is the column of its first cell. */
    well: (left) =>
      Array.from({ length: 20 }, (_, row) =>
        Array.from({ length: 10 }, (_, x) =>
          terminal.cell(left + 2 * x, 2 + row).getChars() === "[" ? "#" : ".",
        ).join(""),
      ),
  });
}

export const openTerminal = (args, options) => openPty(process.execPath, [CLI, ...args], options);

/** The first column of each well in a versus match, and in a solo game. */
export const WELLS = { own: 11, rival: 51, solo: 31 };
