import type { Flags } from "../commands.ts";
import { mainForRows } from "../common/rows.ts";
import { rowsAt } from "./rows.ts";

export const main = mainForRows((flags: Flags<"network">) =>
  rowsAt({ ...flags, controlPieces: Math.min(flags.pieces, 20_000) }),
);
