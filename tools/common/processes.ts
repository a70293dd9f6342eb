import { type SpawnOptionsWithoutStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The built executable. Tools and tests run in the repository's root. */
export const CLI = resolve("dist/cli.js");

/** Of each output stream, only this much of the end is kept. */
const KEPT_CHARACTERS = 1_000_000;

// Each folder and child process has a listener for this process's exit.
process.setMaxListeners(0);

/** A temporary folder that is deleted when this process exits. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "wellduel-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export type Process = ReturnType<typeof launch>;

/** Starts a program and collects its output. If this process exits first, the program is sent `killSignal`. */
export function launch(command: string, args: readonly string[], options: SpawnOptionsWithoutStdio = {}) {
  const child = spawn(command, args, options);
  const kill = () => child.kill(options.killSignal ?? "SIGKILL");
  // Before the folders that it may be using are deleted.
  process.prependListener("exit", kill);
  const launched = {
    child,
    pid: child.pid ?? 0,
    stdout: "",
    stderr: "",
    exited: once(child, "close")
      .then(() => child.exitCode)
      .finally(() => process.off("exit", kill)),

    stop(signal?: NodeJS.Signals): Promise<number | null> {
      if (signal) child.kill(signal);
      else kill();
      return launched.exited;
    },

    /** Waits for the program to print this. If it exits first, the error has its output. */
    async printed(stream: "stdout" | "stderr", pattern: RegExp): Promise<string> {
      for (;;) {
        const [text] = pattern.exec(launched[stream]) ?? [];
        if (text !== undefined) return text;
        const next = await Promise.race([once(child[stream], "data"), launched.exited]);
        if (!Array.isArray(next))
          throw new Error(`${command} exited before it printed ${pattern}:\n${launched.stdout}${launched.stderr}`);
      }
    },
  };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      launched[stream] = (launched[stream] + text).slice(-KEPT_CHARACTERS);
    });
  }
  return launched;
}
