/**
 * The most bytes of each field after a key's type, for the largest key that ssh-keygen makes. Checking a signature takes
 * tens of milliseconds with a larger RSA exponent or DSA modulus.
 */
const FIELD_BYTES: ReadonlyMap<string, readonly number[]> = new Map([
  ["ssh-ed25519", [32]],
  ["ecdsa-sha2-nistp256", [8, 65]],
  ["ecdsa-sha2-nistp384", [8, 97]],
  ["ecdsa-sha2-nistp521", [8, 133]],
  ["ssh-rsa", [5, 2049]],
  ["ssh-dss", [129, 21, 129, 129]],
]);
const MOST_FIELDS = 5;

/** Each field is a 32-bit length and that many bytes (RFC 4253, section 6.6). Empty if the key is not of that form. */
function fieldsOf(key: Buffer): Buffer[] {
  const fields: Buffer[] = [];
  let start = 0;
  while (start + 4 <= key.length && fields.length < MOST_FIELDS) {
    const end = start + 4 + key.readUInt32BE(start);
    fields.push(key.subarray(start + 4, end));
    start = end;
  }
  return start === key.length ? fields : [];
}

/** Tells, without parsing it, whether a public key that a client offers is cheap enough to check. */
export function classifyKey(key: Buffer): "usable" | "tooLarge" | "unknown" {
  const [type, ...fields] = fieldsOf(key);
  const most = FIELD_BYTES.get(String(type));
  if (most?.length !== fields.length) return "unknown";
  return fields.every(({ length }, index) => length <= (most[index] ?? 0)) ? "usable" : "tooLarge";
}
