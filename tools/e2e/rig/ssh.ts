import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { freshUser, scratchFolder } from "./processes.ts";
import { needing } from "./programs.ts";
import { openPty } from "./terminal.ts";

export const sshTest = needing("OpenSSH's client", ["ssh"]).test;

export async function sshPortOf(server) {
  await expect.poll(() => server.stdout).toMatch(/ssh -p \d+/);
  return /ssh -p (\d+)/.exec(server.stdout)[1];
}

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
