// Runs one TypeScript tool on Node 20: `node tools/build/run.mjs ENTRY [ARGUMENTS]`.
import { importTool } from "./tool.mjs";

const [entry] = process.argv.splice(2, 1);
process.setSourceMapsEnabled(true);
await importTool(entry);
