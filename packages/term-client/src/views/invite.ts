import type { Invite, Text } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import { widthOf } from "../output/text-width.ts";
import { COLUMNS, MUTED } from "./parts.ts";

const LEFT = 2;
const WIDTH = COLUMNS - 2 * LEFT;
const LINK_ROW = 1;

/** A link or a command that is cut short is no use, so a long one has the line to itself. Returns the column after it. */
function drawLabelled(out: CellBuffer, y: number, label: string, value: string): number {
  const fits = widthOf(`${label}: ${value}`) <= WIDTH;
  return out.put(fits ? out.put(LEFT, y, `${label}: `, MUTED) : 0, y, value, { bold: true });
}

export function drawInvite(
  out: CellBuffer,
  { label, url, sshCommand, limit }: Invite,
  sshRow: number,
  text: Text,
): void {
  const linkEnd = drawLabelled(out, LINK_ROW, label, url);
  const sshEnd = sshCommand ? drawLabelled(out, sshRow, text.invite.bySsh, sshCommand) : LEFT - 2;
  if (!limit) return;
  const [x, y] = linkEnd + 2 + widthOf(limit) <= COLUMNS ? [linkEnd + 2, LINK_ROW] : [sshEnd + 2, sshRow];
  out.putIn(x, y, Math.max(0, COLUMNS - x), limit, { fg: "warning" });
}
