import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Platform } from "@wellduel/client-core";
import { type ColourDepth, mayBeUtf8, TerminalClient } from "@wellduel/term-client";
import { exitWith, UserError } from "../user-error.ts";

/** Long enough for a `leave` to be sent. */
const LEAVE_MS = 80;
const FINISH_MS = 3000;

export function requireTerminal(): void {
  if (process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb") return;
  throw new UserError(
    "Playing and watching need a terminal (a TTY). Run this in one, or open the address in a browser.",
  );
}

function colourDepth(): ColourDepth {
  const bits = process.stdout.getColorDepth();
  return bits === 24 || bits === 8 || bits === 4 ? bits : 1;
}

/** This process's own terminal, which it restores on every way out. */
export class Tty {
  #client: TerminalClient | null = null;
  #isStopped = false;
  readonly #onStopSignal = () => this.#suspend(process.pid);

  /** `finish` runs just before the process exits. */
  constructor(private readonly finish: () => Promise<void>) {
    const { stdin, stdout } = process;
    process.on("exit", () => this.#restore());
    // Before Node prints the error, which the alternate screen would swallow.
    process.on("uncaughtExceptionMonitor", () => this.#restore());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const)
      process.on(signal, () => this.#quit(128 + constants.signals[signal]));
    process.on("SIGTSTP", this.#onStopSignal);
    process.on("SIGCONT", () => this.#resume());
    for (const stream of [stdin, stdout]) stream.on("error", () => this.#quit(1));
    stdin.on("end", () => this.#quit(1));
    stdout.on("resize", () => this.#isStopped || this.#client?.resume());
    stdin.setRawMode(true);
    stdin.on("data", (bytes) => this.#client?.feed(bytes));
  }

  /** Gives the terminal to a new client, in place of any that had it. The caller starts it. */
  run(platform: Platform, connect?: (pasted: string) => void): TerminalClient {
    const { stdout } = process;
    this.#client?.stop();
    this.#client = new TerminalClient(
      {
        get columns() {
          return stdout.columns || 80;
        },
        get rows() {
          return stdout.rows || 24;
        },
        depth: colourDepth(),
        mayBeUtf8: mayBeUtf8(process.env),
        write: (text) => stdout.write(text),
        quit: () => this.#quit(0),
        // To the whole job, as the terminal itself would, or a wrapper such as npm would keep the shell waiting.
        suspend: process.platform === "win32" ? undefined : () => this.#suspend(0),
        connect,
      },
      platform,
    );
    return this.#client;
  }

  /** Restores the terminal, and ends the program with the error. */
  async fail(error: unknown): Promise<never> {
    this.#client?.stop();
    this.#client = null;
    // The terminal's replies to the client's queries must be read here, and not by the shell.
    await sleep(LEAVE_MS);
    this.#restore();
    return exitWith(error);
  }

  #restore(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    this.#client?.stop();
    process.stdin.setRawMode(false);
    process.stdin.pause();
  }

  #quit(exitCode: number): void {
    if (this.#isStopped) return;
    this.#restore();
    process.exitCode = exitCode;
    const exit = () => process.exit();
    setTimeout(() => this.finish().then(exit, exit), LEAVE_MS);
    setTimeout(exit, FINISH_MS);
  }

  #resume(): void {
    if (this.#isStopped) return;
    // Node skips a call that does not change its own record of the mode, and a shell may have changed the real one.
    process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    this.#client?.resume();
  }

  #suspend(target: number): void {
    this.#client?.suspend();
    process.stdin.setRawMode(false);
    process.off("SIGTSTP", this.#onStopSignal);
    process.kill(target, "SIGTSTP");
    // Reached after `fg`, or at once where there is no shell to return to.
    process.on("SIGTSTP", this.#onStopSignal);
    this.#resume();
  }
}
