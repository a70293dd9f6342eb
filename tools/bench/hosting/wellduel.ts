import { launch, scratchFolder } from "../../common/processes.ts";
import { SERVE, type Server, startServer, whenServing } from "../../common/server.ts";
import { SECRET } from "./recording.ts";
import { releaseCli } from "./release.ts";
import type { ServerUnderTest } from "./server-under-test.ts";
import { connect } from "./wellduel-client.ts";

export { connect };

/** Preloaded into the server to fix each match's secret. No other random value there has the same length. */
const FIXED_DEAL = `import crypto from "node:crypto"; import { syncBuiltinESMExports } from "node:module";
  const { randomBytes } = crypto;
  crypto.randomBytes = (count, ...rest) => (count === ${SECRET.length} ? Buffer.from("${SECRET.toString("hex")}", "hex") : randomBytes(count, ...rest));
  syncBuiltinESMExports();`;

export const WITH_FIXED_DEAL = ["--import", `data:text/javascript,${encodeURIComponent(FIXED_DEAL)}`];
export const LOADED_PACE = ["--pace", "slowest"];

function underTest({ url, pid, stop }: Server): ServerUnderTest {
  return {
    pid,
    stop: () => stop("SIGTERM"),
    async match(number, listeners) {
      const host = await connect(url, `Host ${number}`, number, listeners[0], { type: "create", ready: true });
      const guest = await connect(url, `Guest ${number}`, number, listeners[1], { type: "join", code: host.code });
      guest.send({ type: "ready" });
      return { seats: [host.seat, guest.seat], invite: { protocol: "wellduel", url, code: host.code } };
    },
  };
}

export async function startWellduel(flags: readonly string[] = []): Promise<ServerUnderTest> {
  const server = await startServer({ flags, nodeFlags: WITH_FIXED_DEAL });
  async function paceStep() {
    const metrics = await (await fetch(new URL("/metrics", server.url))).text();
    return Number(/^wellduel_pace_step\S* (\d+)/m.exec(metrics)?.[1]);
  }
  return { ...underTest(server), paceStep };
}

/** It sends no `pace`, so its clients batch as they did in that release. */
export async function startRelease(): Promise<ServerUnderTest> {
  const args = [...WITH_FIXED_DEAL, releaseCli(), ...SERVE, "--data", scratchFolder()];
  return underTest(await whenServing(launch(process.execPath, args)));
}
