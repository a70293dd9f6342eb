import { createHash, timingSafeEqual } from "node:crypto";
import { composed } from "@wellduel/protocol";

/** Secrets are long and random, so a plain hash is enough to make a stored one useless. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

/** In a time that tells nothing of either. Case counts, but not which of Unicode's forms a keyboard sent. */
export function isSameSecret(given: string, wanted: string): boolean {
  const [a, b] = [given, wanted].map((text) => Buffer.from(hashOf(composed(text))));
  return a !== undefined && b !== undefined && timingSafeEqual(a, b);
}
