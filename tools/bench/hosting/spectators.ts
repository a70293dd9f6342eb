import { fork } from "node:child_process";
import { once } from "node:events";
import { enterColyseus } from "./colyseus.ts";
import type { Invite, Listener } from "./server-under-test.ts";
import { connect } from "./wellduel-client.ts";

const SAMPLED_SPECTATORS = 10;

/** For crowd.ts: let these spectators join. It answers with how many of all its own have had a message since its last answer. */
export interface CrowdRequest {
  readonly invite: Invite;
  readonly from: number;
  readonly until: number;
}

export async function watch({ protocol, url, code }: Invite, number: number, listener: Listener): Promise<void> {
  if (protocol === "colyseus") await enterColyseus(url, listener, code);
  else await connect(url, "Fan", number, listener, { type: "watch", code });
}

/**
 * The sampled spectators are in this process, and are spread over the order of joining, from the first to the last. The
 * others are in another process, so that reading their sockets does not delay the sampled ones.
 */
export async function addSpectators(invite: Invite, count: number, sampledListener: () => Listener) {
  const sampled = Math.min(count, SAMPLED_SPECTATORS);
  const crowd = count > sampled ? fork("tools/build/run.mjs", ["tools/bench/hosting/crowd.ts"]) : null;
  crowd?.on("exit", (status) => {
    throw new Error(`The crowd's process exited with ${status}.`);
  });
  async function ask(from: number, until: number): Promise<number> {
    if (!crowd) return 0;
    crowd.send({ invite, from, until } satisfies CrowdRequest);
    return (await once(crowd, "message"))[0];
  }

  if (crowd) await once(crowd, "message");
  for (let index = 0, joined = 0; index < sampled; index++) {
    const number = Math.round((index * (count - 1)) / Math.max(1, sampled - 1));
    await ask(joined, number);
    await watch(invite, number, sampledListener());
    joined = number + 1;
  }
  return {
    sampled,
    /** How many of the others have had no message since the last call. */
    countUnserved: async () => count - sampled - (await ask(count, count)),
  };
}
