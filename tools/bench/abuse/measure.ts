import { cpSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@wellduel/protocol";
import type { Flags } from "../../commands.ts";
import { percentile } from "../../common/figures.ts";
import { familyCpuMsOf, residentKbOf } from "../../common/process-usage.ts";
import { scratchFolder } from "../../common/processes.ts";
import { startServer } from "../../common/server.ts";
import { makeArchive } from "./archive.ts";
import { startBystander } from "./bystander.ts";
import { type DiskGrowth, watchDisk } from "./disk.ts";
import { type Counts, startGreedySide } from "./greedy.ts";
import type { Row } from "./row.ts";

export interface Figures {
  /** Shares of one core. */
  readonly connectionCpu: number;
  readonly addressCpu: number;
  readonly memoryKb: number;
  readonly disk: DiskGrowth;
  readonly p99Ms: number;
  readonly isStored: boolean;
  readonly counts: Counts;
}

let archive: Promise<string> | undefined;

async function withCpuShare<Value>(pid: number, step: () => Promise<Value>): Promise<[number, Value]> {
  const [startCpuMs, startMs] = [familyCpuMsOf(pid), performance.now()];
  const value = await step();
  return [(familyCpuMsOf(pid) - startCpuMs) / (performance.now() - startMs), value];
}

/** Runs one row against a server of its own: one connection during the bystander's countdown, then the whole address. */
export async function measure(name: string, row: Row, times: Omit<Flags<"abuse">, "only">): Promise<Figures> {
  const data = scratchFolder();
  if (row.needsArchive) {
    archive ??= makeArchive();
    cpSync(await archive, data, { recursive: true });
  }
  const greedy = startGreedySide();
  const server = await startServer({ data, flags: row.flags });
  try {
    await greedy.prepare(name, server);
    const bystander = await startBystander(server.url);
    const disk = watchDisk(data, bystander.code);
    const startKb = residentKbOf(server.pid);

    greedy.flood(1);
    await sleep(times.warmMs);
    const [connectionCpu] = await withCpuShare(server.pid, () => sleep(times.connectionMs));

    await bystander.started;
    const connections = row.connections ?? LIMITS.connectionsPerAddress;
    greedy.flood(connections);
    const [addressCpu, delaysMs] = await withCpuShare(server.pid, () => bystander.play(times.addressMs));
    if (greedy.counts().opened < connections) throw new Error("The machine was too busy to start the load.");
    const memoryKb = residentKbOf(server.pid) - startKb;
    const isWriting = disk.hasGrown();
    const isStored = await bystander.finish();
    const growth = await disk.growth(isWriting, row, greedy.counts).finally(disk.close);
    const counts = greedy.counts();
    return { connectionCpu, addressCpu, memoryKb, disk: growth, p99Ms: percentile(delaysMs, 99), isStored, counts };
  } finally {
    await Promise.all([greedy.stop(), server.stop("SIGKILL")]);
    rmSync(data, { recursive: true });
  }
}
