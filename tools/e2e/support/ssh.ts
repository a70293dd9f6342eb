import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import ssh2 from "ssh2";
import { onTestFinished } from "vitest";
import { freshUser, scratchFolder, startServer } from "./processes.ts";
import { needing } from "./programs.ts";
import { openPty } from "./terminal.ts";

export const sshTest = needing("OpenSSH's client", ["ssh"]).test;

export const startWithSsh = (...flags) => startServer(["--ssh-port", "0", ...flags]);

export async function libraryClient(port, options = {}) {
  const client = new ssh2.Client().on("error", () => {});
  onTestFinished(() => client.destroy());
  client.connect({ host: "127.0.0.1", port, username: "x", password: "any", ...options });
  await once(client, "ready");
  return client;
}

export const ask = (client, method, ...values) =>
  new Promise((resolve) => client[method](...values, (error, value) => resolve(error ?? value)));

export function newSshKey() {
  const file = join(scratchFolder(), "key");
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", file]);
  return file;
}

/** Flags that keep the real user's keys, agent and known hosts out of it. */
export function sshOptions(port, { key, knownHosts = "/dev/null" } = {}) {
  const options = [
    `Port=${port}`,
    `UserKnownHostsFile=${knownHosts}`,
    "StrictHostKeyChecking=accept-new",
    "LogLevel=ERROR",
    "IdentitiesOnly=yes",
    "IdentityAgent=none",
    `IdentityFile=${key ?? "none"}`,
    "SendEnv=NO_COLOR LANG",
  ];
  return ["-F", "/dev/null", ...options.flatMap((option) => ["-o", option])];
}

export const openSsh = (port, words = [], identity = {}) =>
  openPty("ssh", [...sshOptions(port, identity), "-t", "anyone@127.0.0.1", ...words], {
    env: freshUser({ NO_COLOR: "1" }),
  });
