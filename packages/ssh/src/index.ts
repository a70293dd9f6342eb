export type { GameServer, LastMile } from "./game-server.ts";
export { fingerprintOf, newHostKey } from "./host-key.ts";
export { sshServer } from "./ssh-server.ts";
