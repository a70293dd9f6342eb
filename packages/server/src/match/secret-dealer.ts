import { createHmac } from "node:crypto";
import { createDealer, type Dealer, type Draw, type Rules } from "@wellduel/engine";

/** Three bags would give away a 32-bit seed. */
export const SECRET_BYTES = 32;

/** HMAC-SHA-256 in counter mode, read a byte at a time, so no bound may be over 256. */
function drawFrom(secret: Buffer, stream: string): Draw {
  let block = 0;
  let bytes: number[] = [];
  return (bound) => {
    // Bytes past the last whole multiple of the bound would favour the low values.
    const usable = 256 - (256 % bound);
    for (;;) {
      const byte = bytes.shift();
      if (byte === undefined) bytes = [...createHmac("sha256", secret).update(`${stream} ${block++}`).digest()];
      else if (byte < usable) return byte % bound;
    }
  };
}

export function secretDealer(rules: Rules, secret: Buffer): Dealer {
  return createDealer(rules, {
    pieces: drawFrom(secret, "pieces"),
    garbage: drawFrom(secret, "garbage"),
    targets: drawFrom(secret, "targets"),
  });
}
