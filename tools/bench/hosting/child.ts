import { buildSync } from "esbuild";
import { launch } from "../../common/processes.ts";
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
  const server = launch(process.execPath, [outfile, String(port)], { env: { ...process.env, NODE_ENV: "production" } });
  server.child.stderr.pipe(process.stderr);
  await server.printed("stdout", /listening/);
  return { port, pid: server.pid, stop: server.stop };
}
