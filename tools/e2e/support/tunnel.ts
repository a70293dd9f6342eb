// A real `ssh -R` to a real OpenSSH server, both on loopback, for as long as one test.
import { mkdirSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { findProgram } from "../../common/programs.ts";
import { freePort } from "../../common/services.ts";
import { launch, scratchFolder } from "./processes.ts";
import { whenListening } from "./reverse-proxies.ts";
import { newSshKey, sshOptions } from "./ssh.ts";

/** It lets in only this key, as the test's own user, and only to forward ports. Returns its port. */
async function startSshd(key) {
  const [config, port] = [join(scratchFolder(), "config"), await freePort()];
  const lines = [
    `ListenAddress 127.0.0.1:${port}`,
    `HostKey ${newSshKey()}`,
    `AuthorizedKeysFile ${key}.pub`,
    "AuthenticationMethods publickey",
    "AllowTcpForwarding remote",
    "MaxSessions 0",
    "PidFile none",
    "StrictModes no",
  ];
  writeFileSync(config, lines.join("\n"));
  // Root's sshd needs this empty folder, which Debian makes only when it starts its own.
  if (process.getuid() === 0) mkdirSync("/run/sshd", { recursive: true, mode: 0o755 });
  await whenListening(launch(findProgram(["sshd"]), ["-D", "-e", "-f", config]), port);
  return port;
}

/** Each pair is the port that visitors use, and the server's own. */
export async function openTunnel(...pairs) {
  const key = newSshKey();
  const port = await startSshd(key);
  const forwards = pairs.flatMap(([far, near]) => ["-R", `127.0.0.1:${far}:127.0.0.1:${near}`]);
  const flags = [...sshOptions(port, { key }), "-N", "-o", "ExitOnForwardFailure=yes", ...forwards];
  const tunnel = launch("ssh", [...flags, `${userInfo().username}@127.0.0.1`]);
  for (const [far] of pairs) await whenListening(tunnel, far);
}
