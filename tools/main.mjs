// Runs a tool: `node tools/main.mjs VERB SUBJECT FLAGS`. commands.ts lists them.
import { spawnSync } from "node:child_process";
import { importTool } from "./build/tool.mjs";

const USAGE_ERROR = 2;

process.setSourceMapsEnabled(true);
const { parseCommand } = await importTool("tools/commands.ts");

function readCommand() {
  try {
    return parseCommand(process.argv.slice(2));
  } catch (error) {
    if (!error.code?.startsWith("commander.")) throw error;
    return process.exit(error.exitCode === 0 ? 0 : USAGE_ERROR);
  }
}

const { entry, flags, needsBuild } = readCommand();
// The build has its own process, so that a benchmark starts with a clean heap. Standard output is left to the tool.
if (needsBuild && spawnSync(process.execPath, ["tools/build/build.mjs"], { stdio: ["ignore", 2, 2] }).status !== 0)
  process.exit(1);
await (await importTool(entry)).main?.(flags);
