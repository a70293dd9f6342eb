import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../../common/figures.ts";
import { residentKbOf } from "../../common/process-usage.ts";
import type { Server } from "../../common/server.ts";
import type { Sample } from "./judge.ts";

const SAMPLE_MS = 1000;
const SAMPLES_IN_A_LINE = 30;

async function read({ url, pid }: Server) {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  const gauge = (name: string) => Number(new RegExp(`^wellduel_${name} (\\d+)`, "m").exec(metrics)?.[1]);
  return {
    residentMb: (residentKbOf(pid) * 1024) / 1e6,
    heapMb: gauge("heap_bytes") / 1e6,
    load: `${gauge("matches")} matches, ${gauge("rooms")} rooms, ${gauge("connections")} connections`,
  };
}

function summaryOf(samples: readonly Sample[]): string {
  const sizesMb = samples.map(({ residentMb }) => residentMb);
  const [middle, low, high] = [median(sizesMb), Math.min(...sizesMb), Math.max(...sizesMb)].map((mb) => mb.toFixed(1));
  const heapMb = Math.min(...samples.map((sample) => sample.heapMb));
  return `resident ${middle} MB (${low}–${high}), lowest heap ${heapMb.toFixed(1)} MB`;
}

/** Reads the server's memory as an operator's monitor would, and prints a line for each half minute as it goes. */
export async function sampleUntil(server: Server, endMs: number): Promise<Sample[]> {
  const startMs = performance.now();
  const samples: Sample[] = [];
  for (let dueMs = startMs + SAMPLE_MS; dueMs <= endMs; dueMs += SAMPLE_MS) {
    await sleep(Math.max(0, dueMs - performance.now()));
    // The server may close an idle connection just as it is used again.
    const { load, ...sample } = await read(server).catch(() => read(server));
    if (samples.push(sample) % SAMPLES_IN_A_LINE > 0) continue;
    const minutes = ((dueMs - startMs) / 60_000).toFixed(1);
    console.error(`${minutes.padStart(5)} min  ${summaryOf(samples.slice(-SAMPLES_IN_A_LINE))}; ${load}`);
  }
  return samples;
}
