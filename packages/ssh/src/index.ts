export type { Admission, GameServer, LastMile } from "./game-server.ts";
export { newHostKey } from "./host-key.ts";
export { type SshServer, sshServer } from "./ssh-server.ts";
