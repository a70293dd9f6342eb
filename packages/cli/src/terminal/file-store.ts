import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { open, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { ReadFile, Store } from "@wellduel/client-core";
import { decodeText } from "@wellduel/protocol";
import { codeOf } from "../user-error.ts";

/** Replaces the file in one step, so that a crash leaves the old text or the new. Only its owner can read it. */
export function writeAtomically(path: string, text: string): void {
  // Settings are often a link into a folder of dotfiles, and must stay one.
  const file = existsSync(path) ? realpathSync(path) : path;
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, text, { mode: 0o600 });
  renameSync(draft, file);
}

/** Null if there is no such file. */
export function readText(file: string): string | null {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return null;
    throw error;
  }
}

export function fileStore(folder: string): Store {
  const fileOf = (name: string) => join(folder, `${name}.json`);
  return { read: (name) => readText(fileOf(name)), write: (name, text) => writeAtomically(fileOf(name), text) };
}

/** No shell has read the path: it may start with `~`, or be quoted or escaped, as a file that is dropped on a terminal is. */
export function fileAt(typed: string): ReadFile {
  const unquoted = /^(['"])(.*)\1$/.exec(typed)?.[2] ?? typed.replaceAll("\\ ", " ");
  const path = existsSync(typed) ? typed : unquoted.replace(/^~(?=[/\\])/, homedir);
  return async (mostBytes) => {
    if (!existsSync(path)) return null;
    // Reading a pipe or a terminal could wait for ever.
    if (!(await stat(path)).isFile()) throw new Error(`${path} is not a file`);
    const file = await open(path);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(mostBytes)).finally(() => file.close());
    return buffer.subarray(0, bytesRead);
  };
}

/** Saves to the current folder, adding a number if the name is taken. */
export function saveHere(name: string, bytes: Uint8Array): string {
  for (let copy = 1; ; copy++) {
    const file = resolve(copy === 1 ? name : name.replace(".", `-${copy}.`));
    try {
      writeFileSync(file, bytes, { flag: "wx" });
      return file;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
  }
}
