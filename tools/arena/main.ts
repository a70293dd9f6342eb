import { readFlags, runRows } from "../common/rows.ts";
import { arenaRows } from "./rows.ts";

const { number, only } = readFlags({ seed: 1 });
await runRows(arenaRows(number("seed")), only, number("seed"));
