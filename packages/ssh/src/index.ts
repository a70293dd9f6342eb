export type { GameBackend, PlayerLink } from "./game-backend.ts";
export { fingerprintOf, newHostKey } from "./host-key.ts";
export { sshServer } from "./ssh-server.ts";
