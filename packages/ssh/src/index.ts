export type { GameServer, LastMile } from "./game-server.ts";
export { newHostKey } from "./host-key.ts";
export { sshServer } from "./ssh-server.ts";
