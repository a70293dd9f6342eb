import { type AdminReport, Refusal } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import type { AdminCommand } from "./commands.ts";

interface Nodes extends Runtime<"reportFault"> {
  readonly topology: { runOnEveryNode(command: AdminCommand): Promise<AdminReport[]> };
}

/** For news of what is already done, which a silent node must not undo. */
export async function tellEveryNode({ topology, reportFault }: Nodes, command: AdminCommand): Promise<void> {
  await topology.runOnEveryNode(command).catch((error) => error instanceof Refusal || reportFault(error));
}

/** Takes a profile out of every node's rooms and connections, around `erase`, which takes it out of storage. */
export async function deleteProfileEverywhere(
  nodes: Nodes,
  subject: string,
  erase: () => Promise<void>,
): Promise<void> {
  const reports = await nodes.topology.runOnEveryNode({ kind: "isInMatch", subject });
  if (reports.some(({ count }) => count > 0)) throw new Refusal("match_on");
  await nodes.topology.runOnEveryNode({ kind: "forget", subject });
  await erase();
  // A long history takes a while, and its owner may have entered a room meanwhile. The profile is gone either way.
  await tellEveryNode(nodes, { kind: "forget", subject });
  await tellEveryNode(nodes, { kind: "profileDeleted", subject });
}
