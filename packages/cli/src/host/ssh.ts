import { once } from "node:events";
import { Refusal } from "@wellduel/protocol";
import { addressKey, hashOf, type RunningServer, type Storage } from "@wellduel/server";
import { type GameServer, newHostKey, sshServer } from "@wellduel/ssh";
import { Failure, messageOf } from "../failure.ts";
import { dialInProcess } from "../in-process.ts";
import type { ServeSettings } from "./settings.ts";

function gameBehind(
  { hub, request, lanUrls, localUrl }: RunningServer,
  storage: Storage,
  publicUrl: string | undefined,
): GameServer {
  return {
    url: `${publicUrl ?? lanUrls[0] ?? localUrl}/`,
    reportFault: hub.services.reportFault,
    loadRecords: (secret) => storage.call("deviceRecords", hashOf(secret)),
    saveRecords: (secret, text) => storage.call("keepDeviceRecords", hashOf(secret), text),
    admit(address) {
      const { connect, leave, tryPassword } = hub.admit(addressKey(address));
      return {
        leave,
        tryPassword: hub.services.house.password === undefined ? undefined : tryPassword,
        request: (path, init) => request(address, path, init),
        dial: (secret, mile, onFault) =>
          dialInProcess((wire) => connect(wire, { secret, isTrusted: true }), onFault, mile),
      };
    },
  };
}

/** The host key is in the database, so a backup and every node of a cluster have the same one. */
export async function serveSsh(
  server: RunningServer,
  storage: Storage,
  { publicUrl, ...at }: Pick<ServeSettings, "host" | "port" | "publicUrl">,
) {
  const hostKey = await storage.call("keepFirst", "ssh host key", newHostKey()).catch((error) => {
    throw new Failure(`The ssh host key cannot be read or stored: ${messageOf(error)}.`);
  });
  const { listener, fingerprint, close } = sshServer(gameBehind(server, storage, publicUrl), hostKey);
  await once(listener.listen(at), "listening");
  listener.on("error", server.hub.services.reportFault);
  const bound = listener.address();
  return {
    port: typeof bound === "object" && bound ? bound.port : at.port,
    fingerprint,
    close: () => close(new Refusal("shutting_down").message),
  };
}
