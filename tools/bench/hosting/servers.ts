import { startColyseus } from "./colyseus.ts";
import { startRelay } from "./relay.ts";
import { LOADED_PACE, startRelease, startWellduel } from "./wellduel.ts";

export const SERVERS = {
  wellduel: () => startWellduel(),
  "wellduel-slowest": () => startWellduel(LOADED_PACE),
  "wellduel-fastest": () => startWellduel(["--pace", "fastest"]),
  release: startRelease,
  "colyseus-docs": () => startColyseus("by-its-docs"),
  "colyseus-terms": () => startColyseus("on-our-terms"),
  relay: startRelay,
};

export type ServerName = keyof typeof SERVERS;
