import { isLoopback, type SshAddress } from "@wellduel/server";
import type { ServeSettings } from "./settings.ts";

/** Where players reach the ssh port. One that listens on loopback alone is not at the host of a public invite. */
export function sshAddress(
  { host, publicSsh }: Pick<ServeSettings, "host" | "publicSsh">,
  port: number | undefined,
): SshAddress | undefined {
  if (publicSsh || !port) return publicSsh;
  return host !== undefined && isLoopback(host) ? { host, port } : { port };
}
