import { PACES } from "@wellduel/server";
import type { Flags } from "../commands.ts";
import { mainForRows } from "../common/rows.ts";
import { rowsAt } from "./rows.ts";
import type { PaceChoice } from "./world.ts";

function paceIn(text: string): PaceChoice {
  const pace = text === "changing" ? text : PACES.find(({ step }) => String(step) === text)?.step;
  if (pace !== undefined) return pace;
  console.error(`--pace is "${text}". It must be changing, or a step from 0 to ${PACES.length - 1}.`);
  process.exit(2);
}

export const main = mainForRows((flags: Flags<"network">) =>
  rowsAt({ ...flags, pace: paceIn(flags.pace), controlPieces: Math.min(flags.pieces, 20_000) }),
);
