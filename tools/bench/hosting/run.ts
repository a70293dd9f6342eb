// One run of one server, in a process of its own, so that each starts with a fresh load generator. It prints its figures as JSON.
import { installColyseus } from "./colyseus.ts";
import { measure } from "./load.ts";
import { SERVERS } from "./servers.ts";

const [name = "", ...args] = process.argv.slice(2);
const [matches = 0, spectators = 0, seconds = 0] = args.slice(0, 3).map(Number);
const start = Object.entries(SERVERS).find(([each]) => each === name)?.[1];
if (!start || !(matches > 0 && spectators >= 0 && seconds > 0)) {
  console.error(`The arguments are ${Object.keys(SERVERS).join("|")} MATCHES SPECTATORS SECONDS [--think]`);
  process.exit(2);
}
if (name.startsWith("colyseus")) installColyseus();
const figures = await measure(await start(), { matches, spectators, seconds, stopsToThink: args.includes("--think") });
console.log(JSON.stringify(figures, (_, value) => (typeof value === "number" ? Number(value.toPrecision(4)) : value)));
process.exit();
