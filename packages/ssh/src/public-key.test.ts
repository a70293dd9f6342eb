import ssh2 from "ssh2";
import { expect, test } from "vitest";
import { newHostKey } from "./host-key.ts";
import { classifyKey } from "./public-key.ts";

const publicPart = (key) => ssh2.utils.parseKey(key).getPublicSSH();
const generated = (type, bits) => publicPart(ssh2.utils.generateKeyPairSync(type, { bits }).public);

function keyOf(type, ...lengths) {
  const fields = [Buffer.from(type), ...lengths.map((length) => Buffer.alloc(length, 1))];
  return Buffer.concat(fields.flatMap((field) => [Buffer.from([0, 0, field.length >> 8, field.length & 255]), field]));
}

test.each([
  ["Ed25519", publicPart(newHostKey()), "usable"],
  ["P-256", generated("ecdsa", 256), "usable"],
  ["P-384", generated("ecdsa", 384), "usable"],
  ["P-521", generated("ecdsa", 521), "usable"],
  ["RSA", generated("rsa", 1024), "usable"],
  ["RSA of 16,384 bits", keyOf("ssh-rsa", 3, 2049), "usable"],
  ["DSA of 1,024 bits", keyOf("ssh-dss", 129, 21, 129, 129), "usable"],
  ["RSA with a vast modulus", keyOf("ssh-rsa", 3, 30_000), "tooLarge"],
  ["RSA with a vast exponent", keyOf("ssh-rsa", 384, 385), "tooLarge"],
  ["DSA of 10,000 bits", keyOf("ssh-dss", 1250, 33, 1250, 1250), "tooLarge"],
  ["one that is cut short", keyOf("ssh-ed25519", 32).subarray(0, -1), "unknown"],
  ["a private key's text", Buffer.from(newHostKey()), "unknown"],
  ["nothing", Buffer.alloc(0), "unknown"],
])("a key: %s", (_, key, kind) => {
  expect(classifyKey(key)).toBe(kind);
});
