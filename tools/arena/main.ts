import type { Flags } from "../commands.ts";
import { mainForRows } from "../common/rows.ts";
import { arenaRows } from "./rows.ts";

export const main = mainForRows(({ seed, games }: Flags<"arena">) => arenaRows(seed, games));
