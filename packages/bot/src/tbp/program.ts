import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { excerpt, printable } from "@wellduel/protocol";
import type * as z from "zod/mini";
import { envelope, FROM_BOT } from "./messages.ts";
import { killProcessTree } from "./process-tree.ts";

const LONGEST_LINE = 1024 * 1024;
const QUIT_MS = 500;
/** Enough for an error and the stack trace under it. */
const SHOWN_OUTPUT = { lines: 15, characters: 4000 };

type Answers = Omit<typeof FROM_BOT, "error">;

/** A bot's process, and the JSON lines to and from it. Any fault in it is reported through `failure`. */
export class Program {
  /** Says why it can no longer be used. It never settles for a program that was told to quit. */
  readonly failure: Promise<string>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<void>;
  #fail: (why: string) => void = () => {};
  #awaited: { readonly type: string; take(message: unknown): void } | null = null;
  #timer: NodeJS.Timeout | undefined;
  #unfinishedLine = "";
  #errorOutput = "";

  constructor(command: string) {
    this.failure = new Promise((resolve) => {
      this.#fail = resolve;
    });
    // In a group of its own, so that ending it also ends what the shell started.
    const child = spawn(command, { shell: true, detached: process.platform !== "win32" });
    this.#child = child;
    child.stdout.setEncoding("utf8").on("data", (text) => this.#read(text));
    child.stderr.setEncoding("utf8").on("data", (text) => {
      this.#errorOutput = (this.#errorOutput + text).slice(-SHOWN_OUTPUT.characters);
    });
    // A write fails only because the program has gone, and its exit says more.
    child.stdin.on("error", () => {});
    child.on("error", ({ message }) => this.#fail(`could not be started (${message})`));
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    child.on("close", (code, signal) => {
      const lines = this.#errorOutput.split("\n").map((line) => printable(line).trimEnd());
      const shown = lines.filter(Boolean).slice(-SHOWN_OUTPUT.lines);
      const output = shown.map((line) => (shown.length === 1 ? ` ${line}` : `\n  ${line}`)).join("");
      this.#fail(`exited with ${signal ?? `code ${code}`}${output && `:${output}`}`);
    });
  }

  giveUp(why: string): void {
    this.#fail(why);
  }

  send(message: object): void {
    if (this.#child.stdin.writableLength > LONGEST_LINE) this.#fail("has stopped reading its input");
    else this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** The next message of this type. If it does not come in time, or is malformed, only `failure` settles. */
  expect<Type extends keyof Answers>(type: Type, withinMs: number): Promise<z.infer<Answers[Type]>>;
  expect(type: keyof Answers, withinMs: number): Promise<unknown> {
    this.#timer = setTimeout(() => this.#fail(`sent no "${type}" within ${withinMs / 1000} s`), withinMs);
    return new Promise((resolve) => {
      const take = (message: unknown) => {
        clearTimeout(this.#timer);
        this.#awaited = null;
        const parsed = FROM_BOT[type].safeParse(message);
        if (parsed.success) resolve(parsed.data);
        else this.#fail(`sent a "${type}" with a wrong "${parsed.error.issues[0]?.path.join(".")}"`);
      };
      this.#awaited = { type, take };
    });
  }

  async quit(): Promise<void> {
    this.#fail = () => {};
    clearTimeout(this.#timer);
    this.send({ type: "quit" });
    this.#child.stdin.end();
    await Promise.race([this.#closed, new Promise((resolve) => setTimeout(resolve, QUIT_MS).unref())]);
    killProcessTree(this.#child);
  }

  #read(text: string): void {
    const lines = (this.#unfinishedLine + text).split("\n");
    this.#unfinishedLine = lines.pop() ?? "";
    for (const line of lines) if (line.trim() !== "") this.#take(line.trim());
    if (this.#unfinishedLine.length <= LONGEST_LINE) return;
    this.#unfinishedLine = "";
    this.#fail("printed a line of over 1 MiB");
  }

  /** The protocol says to ignore a type that one does not know. */
  #take(line: string): void {
    let message: z.infer<typeof envelope>;
    try {
      message = envelope.parse(JSON.parse(line));
    } catch {
      this.#fail(`printed something that is not a message: "${excerpt(line)}"`);
      return;
    }
    if (message.type === "error") this.#fail(`reported an error: ${excerpt(FROM_BOT.error.parse(message).reason)}`);
    else if (message.type === this.#awaited?.type) this.#awaited.take(message);
  }
}
