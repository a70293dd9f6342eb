import { readFlags, runRows } from "../common/rows.ts";
import { rowsAt } from "./rows.ts";

const { number, only } = readFlags({ seed: 1, pieces: 100_000, matches: 10_000 });
const [seed, pieces, matches] = [number("seed"), number("pieces"), number("matches")];
await runRows(rowsAt({ seed, pieces, controlPieces: Math.min(pieces, 20_000), matches }), only, seed);
