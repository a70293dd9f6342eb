import { createHash, createHmac } from "node:crypto";
import ssh2 from "ssh2";

/** About one in 250 of the keys that ssh2 makes cannot be read back, so each is tried before it is kept. */
export function newHostKey(): string {
  const key = ssh2.utils.generateKeyPairSync("ed25519").private;
  return ssh2.utils.parseKey(key) instanceof Error ? newHostKey() : key;
}

/** As OpenSSH shows it. */
export function fingerprintOf(hostKey: string): string {
  const key = ssh2.utils.parseKey(hostKey);
  if (key instanceof Error) throw key;
  return `SHA256:${createHash("sha256").update(key.getPublicSSH()).digest("base64").replace(/=+$/, "")}`;
}

/** The profile secret of whoever has proved a key. A public key is no secret, so the host key is mixed in. */
export function secretFor(hostKey: string, publicKey: Buffer): string {
  return createHmac("sha256", hostKey).update(publicKey).digest("base64url");
}
