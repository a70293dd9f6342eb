import { itemAt } from "@wellduel/engine";
import { systemClock } from "@wellduel/protocol";
import { startCluster } from "../common/cluster.ts";
import { dialTo } from "../common/dial.ts";
import { until } from "../common/wait.ts";
import { runField } from "../crash/field.ts";

const TIMEOUT_MS = 45_000;

/** Kills the node that has a match of 20, and does not start it again. Gives what went wrong, if anything. */
export async function loseNodeInField(): Promise<string | null> {
  const cluster = await startCluster();
  const owner = itemAt(cluster.nodes, 0);
  return runField({
    clock: systemClock,
    // A room is made on its creator's node.
    dialFor: (number) => (events, hint) =>
      (number === 0 && !owner.child.killed ? dialTo(owner.url) : cluster.dial)(events, hint),
    until: (isDone) => until(isDone, TIMEOUT_MS),
    fault: () => owner.stop("SIGKILL"),
  }).finally(cluster.stop);
}
