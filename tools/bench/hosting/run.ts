// One run of one server, in a process of its own, so that each starts with a fresh load generator.
// Its arguments are NAME MATCHES SPECTATORS SECONDS, and it prints its figures as JSON.
import { startColyseus } from "./colyseus.ts";
import { measure } from "./load.ts";
import { startRelay } from "./relay.ts";
import { startWellduel } from "./wellduel.ts";

const [name, matches, spectators, seconds] = process.argv.slice(2);
const start = name === "Colyseus" ? startColyseus : name === "relay" ? startRelay : startWellduel;
console.log(JSON.stringify(await measure(await start(), Number(matches), Number(spectators), Number(seconds))));
process.exit();
