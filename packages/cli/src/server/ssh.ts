import { once } from "node:events";
import { analystOver, type OpenChannel } from "@wellduel/client-core";
import { Refusal } from "@wellduel/protocol";
import { addressKey, hashOf, type RunningServer, type SshAddress, type Storage } from "@wellduel/server";
import { fingerprintOf, type GameBackend, newHostKey, sshServer } from "@wellduel/ssh";
import { dialInProcess } from "../in-process.ts";
import { messageOf } from "../user-error.ts";
import type { ServeSettings } from "./settings.ts";
import { sshAddress } from "./ssh-address.ts";

const KEY_RETRY_MS = 5000;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function backendOf(
  { game, request, lanUrls, localUrl }: RunningServer,
  storage: Storage,
  publicUrl: string | undefined,
  ssh: () => SshAddress | undefined,
): GameBackend {
  return {
    url: `${publicUrl ?? lanUrls[0] ?? localUrl}/`,
    reportFault: game.reportFault,
    loadRecords: (secret) => storage.call("deviceRecords", hashOf(secret)),
    saveRecords: (secret, text) => storage.call("keepDeviceRecords", hashOf(secret), text),
    admit(address) {
      const { connect, leave, tryPassword } = game.admit(addressKey(address));
      return {
        address: addressKey(address),
        leave,
        tryPassword: game.info.password === undefined ? undefined : tryPassword,
        request: (path, init) => request(address, path, init),
        dial: (secret, link, onFault) =>
          dialInProcess((wire) => connect(wire, { secret, ssh: ssh(), isTrusted: true }), onFault, link),
      };
    },
  };
}

/**
 * The host key is in the database, so a backup and every node of a cluster have the same one. While it can be
 * neither read nor stored, a temporary one is used.
 */
export async function serveSsh(
  server: RunningServer,
  storage: Storage,
  openAnalysis: OpenChannel,
  { host, port, publicUrl, publicSsh }: Pick<ServeSettings, "host" | "port" | "publicUrl" | "publicSsh">,
) {
  const { log } = server.game;
  const offered = newHostKey();
  const storedKey = () => storage.call("keepFirst", "ssh host key", offered);
  const hostKey = await storedKey().catch((error) => {
    log(
      `The ssh host key cannot be read or stored: ${messageOf(error)}. Until storage works, ssh has a temporary key, ` +
        "which clients that know this server will warn of, and its players are guests.",
    );
  });
  const backend = backendOf(server, storage, publicUrl, () => sshAddress({ host, publicSsh }, openPort));
  const game = { ...backend, analyst: analystOver(openAnalysis) };
  const { listener, fingerprint, useStoredKey, close } = sshServer(game, hostKey ?? offered, {
    isTemporary: !hostKey,
    cpuMs,
  });
  const adoptKey = (key: string) => {
    useStoredKey(key);
    log(`The ssh host key is in storage, and in use: ${fingerprintOf(key)}.`);
  };
  const retryLater = () => {
    setTimeout(
      () => listener.listening && storedKey().then(adoptKey, retryLater).catch(game.reportFault),
      KEY_RETRY_MS,
    ).unref();
  };
  await once(listener.listen({ host, port }), "listening");
  listener.on("error", server.game.reportFault);
  if (!hostKey) retryLater();
  const bound = listener.address();
  const openPort: number = typeof bound === "object" && bound ? bound.port : port;
  return {
    port: openPort,
    fingerprint,
    close: () => close(new Refusal("shutting_down").message),
  };
}
