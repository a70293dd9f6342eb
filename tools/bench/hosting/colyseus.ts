import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { KeyBatch } from "@wellduel/client-core";
import { INPUTS } from "@wellduel/engine";
import type { ClientMessageOf } from "@wellduel/protocol";
import { batchingSeat } from "./batching-seat.ts";
import { startChild } from "./child.ts";
import type { Listener, Seat, ServerUnderTest } from "./server-under-test.ts";

/** It is outside the workspace, so that nothing but this benchmark installs it. */
const FOLDER = "tools/bench/hosting/colyseus";

interface Room {
  readonly roomId: string;
  send(type: string, message: object): void;
  sendBytes(type: number, bytes: Uint8Array): void;
}

/** Does nothing if npm has installed it since `package.json` last changed. */
export function installColyseus(): void {
  const changedMs = (file: string) => statSync(`${FOLDER}/${file}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedMs("node_modules/.package-lock.json") > changedMs("package.json")) return;
  const flags = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", ".", ...flags], { cwd: FOLDER, stdio: ["ignore", "ignore", "inherit"] });
}

/** With no `roomId` it creates a room. */
export async function enterColyseus(url: string, listener: Listener, roomId?: string): Promise<Room> {
  const { enter } = await import(pathToFileURL(resolve(FOLDER, "client.mjs")).href);
  return enter(url, listener, roomId);
}

/** The batch's frame in two bytes. Then four for each input: its key and direction, how many frames earlier it was, and its piece. */
function batchBytes({ frame, inputs }: ClientMessageOf<"keys">): Uint8Array {
  const strokes = inputs.flatMap(({ key, down, frame: pressed, piece }) => [
    2 * INPUTS.indexOf(key) + Number(down),
    frame - pressed,
    piece >> 8,
    piece,
  ]);
  return Uint8Array.from([frame >> 8, frame, ...strokes]);
}

const SEATS = {
  "by-its-docs": (room: Room, listener: Listener): Seat => ({
    frame(_, events) {
      for (const { key, down } of events) {
        room.send("key", { key, down });
        listener.sent?.();
      }
    },
  }),
  "on-our-terms"(room: Room, listener: Listener): Seat {
    const batch = new KeyBatch(0, (keys) => {
      room.sendBytes(0, batchBytes(keys));
      listener.sent?.();
    });
    return batchingSeat(() => batch);
  },
};

export async function startColyseus(style: keyof typeof SEATS): Promise<ServerUnderTest> {
  const { port, pid, stop } = await startChild(`${FOLDER}/${style}.mjs`, `${FOLDER}/node_modules/.cache/${style}.mjs`);
  const url = `ws://127.0.0.1:${port}`;
  return {
    pid,
    stop,
    async match(_, listeners) {
      const host = await enterColyseus(url, listeners[0]);
      const guest = await enterColyseus(url, listeners[1], host.roomId);
      return {
        seats: [SEATS[style](host, listeners[0]), SEATS[style](guest, listeners[1])],
        invite: { protocol: "colyseus", url, code: host.roomId },
      };
    },
  };
}
