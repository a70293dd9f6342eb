import { GameServer } from "./game-server.ts";

export { deleteProfileEverywhere } from "./admin/profiles.ts";
export { type BotSupplier, type Connect, GameServer, type GameServerOptions } from "./game-server.ts";
export { type Certificate, type RunningServer, serve } from "./http/serve.ts";
export type { SshAddress } from "./http/websockets.ts";
export { SECRET_BYTES, secretDealer } from "./match/secret-dealer.ts";
export type { Session } from "./sessions/session.ts";
export { UnusableData } from "./storage/schema.ts";
export type { Storage } from "./storage/storage.ts";
export { WorkerStorage } from "./storage/worker-storage.ts";
export { addressKey, isLoopback } from "./support/addresses.ts";
export { FASTEST_PACE, PACES, type Pace, SLOWEST_PACE } from "./support/pacer.ts";
export { hashOf } from "./support/secrets.ts";
export type { Receiver } from "./transport/transport.ts";

/** @deprecated Use `GameServer`. */
export const Hub = GameServer;
