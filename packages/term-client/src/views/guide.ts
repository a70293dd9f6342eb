import type { Guide } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Area } from "./chat.ts";
import { putWrapped } from "./free-play.ts";
import { MUTED } from "./parts.ts";

/** The lesson's step, beside the board. */
export function drawGuide(out: CellBuffer, area: Area, { progress, title, task, keys, outcome }: Guide): void {
  out.put(area.x, area.y, progress, MUTED);
  out.put(area.x, area.y + 1, title, { fg: "warning", bold: true });
  let y = putWrapped(out, area, area.y + 3, task, {}) + 1;
  for (const { label, caps } of keys)
    y = putWrapped(out, area, y, `${label}: ${caps.join(" ")}`, { fg: "accent", bold: true });
  if (outcome) putWrapped(out, area, y + 1, outcome.words, { fg: outcome.is === "done" ? "good" : "warning" });
}
