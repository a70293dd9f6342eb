import { isIP } from "node:net";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

/** What counts as one address for the limits. One IPv6 subscriber has a whole /64 to choose from. */
export function addressKey(remote: string): string {
  if (!ipaddr.isValid(remote)) return remote;
  const address = ipaddr.process(remote);
  return address instanceof ipaddr.IPv6 ? `${address.parts.slice(0, 4).join(":")}/64` : address.toString();
}

/** In the usual notation: "7" is a valid IPv4 address to the library, and to nobody else. */
export function isAddress(text: string): boolean {
  return isIP(text) !== 0;
}

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, "");
  return bare === "localhost" || (ipaddr.isValid(bare) && ipaddr.process(bare).range() === "loopback");
}

export function httpUrl(host: string, port: number, scheme = "http"): string {
  return `${scheme}://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Bridges for containers and virtual machines, which a friend on the same network cannot reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|lxc|lxd|cni|podman)/;

/** This machine's IPv4 addresses on its networks, the likeliest to be reachable first. */
export function lanHosts(interfaces = networkInterfaces()): string[] {
  const isVirtual = (name: string) => Number(VIRTUAL_INTERFACE.test(name));
  return Object.entries(interfaces)
    .sort(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ address }) => address);
}
