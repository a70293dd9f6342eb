import type { Dial } from "@wellduel/client-core";
import { itemAt } from "@wellduel/engine";
import type { testCluster } from "../../../packages/server/src/testing/test-cluster.ts";
import type { Transport } from "../../../packages/server/src/transport/transport.ts";

interface BalancerSetup {
  readonly followsHints?: boolean;
  /** The number of the node that it always picks. By default it draws one that is ready. */
  readonly picks?: number;
}

/** Stands for the proxy in front of a simulated cluster. */
export function balancer(
  { nodes, draw, newMachine }: Awaited<ReturnType<typeof testCluster>>,
  { followsHints = true, picks }: BalancerSetup,
): Dial {
  const machine = newMachine();
  return (events, hint) => {
    const ready = nodes.filter((each) => each.hasStarted && each.machine.isRunning && !each.node.problem);
    const hinted = followsHints ? nodes.find(({ name }) => name === hint) : undefined;
    const to = hinted ?? (picks === undefined ? itemAt(ready, draw(ready.length)) : itemAt(nodes, picks));
    const accept = (transport: Transport) => to.game.connect(transport, "10.0.0.1", { isWebSocket: true });
    const socket = machine.connect(to.machine, accept, { ...events, pinged: (payload) => void socket.pong(payload) });
    return socket;
  };
}
