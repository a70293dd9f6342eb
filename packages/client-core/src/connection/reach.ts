/** From where an address can be reached, at best. */
export type Reach = "machine" | "network" | "internet";

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/;
/** Private and link-local addresses. */
const PRIVATE_IPV4 = /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.\d+\.\d+$/;
/** Other ranges that the internet does not route, and that carriers' NAT, VPNs and sandboxes give to machines. */
const RESERVED_IPV4 = /^(100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.\d+|198\.1[89]\.\d+|192\.0\.[02])\.\d+$/;
const PRIVATE_IPV6 = /^\[(f[cd]..|fe[89ab].):/;
/** A name with no dot, or under a suffix that public DNS does not have. */
const LOCAL_NAME = /^[^.:]+$|\.(local|lan|home|internal|localdomain|home\.arpa)$/;

/** Goes by how the host is written, since a page cannot look a name up. */
export function reachOf(url: string): Reach {
  const host = hostOf(url).replace(/\.$/, "");
  if (LOOPBACK.test(host)) return "machine";
  return [PRIVATE_IPV4, RESERVED_IPV4, PRIVATE_IPV6, LOCAL_NAME].some((pattern) => pattern.test(host))
    ? "network"
    : "internet";
}

/** Empty for what is no URL, which a server is free to send. */
export function hostOf(url: string): string {
  try {
    return new URL(url).hostname;
  } catch {
    return "";
  }
}
