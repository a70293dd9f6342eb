// The spectators that are not sampled, in a process that spectators.ts starts. They read their messages, and decode no state.
import { constants, setPriority } from "node:os";
import { type CrowdRequest, watch } from "./spectators.ts";

// Real spectators have machines of their own, so these must not take a core from the server or from those that are timed.
setPriority(constants.priority.PRIORITY_LOW);

const served = new Set<number>();

process.on("disconnect", () => process.exit());
process.on("message", async ({ invite, from, until }: CrowdRequest) => {
  for (let number = from; number < until; number++)
    await watch(invite, number, { isSampled: false, bytes: () => served.add(number), started() {}, board() {} });
  process.send?.(served.size);
  served.clear();
});
process.send?.("ready");
