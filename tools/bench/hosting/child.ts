import { spawn } from "node:child_process";
import { once } from "node:events";
import { buildSync } from "esbuild";
import { freePort } from "../../common/services.ts";

/** Bundles a server, less the packages that are installed beside `outfile`, and runs it until it is stopped or this process ends. */
export async function startChild(entry: string, outfile: string) {
  const banner = {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  };
  buildSync({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["@colyseus/*", "ws", "libsql"],
    banner,
  });
  const port = await freePort();
  const child = spawn(process.execPath, [outfile, String(port)], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  await once(child.stdout, "data");
  return { port, pid: child.pid ?? 0, stop: async () => void (kill() && (await once(child, "exit"))) };
}
