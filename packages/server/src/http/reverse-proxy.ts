import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import proxyAddress from "@fastify/proxy-addr";

export interface ReverseProxyOptions {
  /** Where players reach the server, which may be under a path. */
  readonly publicUrl?: string | undefined;
  /** Addresses and ranges whose forwarding headers are believed. */
  readonly trustedProxies?: readonly string[] | undefined;
}

/** Some proxies write the client's port after its address: `203.0.113.8:50001`, or `[2001:db8::1]:50001`. */
function withoutPort(address: string): string {
  return /^\[(.+)\](?::\d+)?$/.exec(address)?.[1] ?? /^([^:]+):\d+$/.exec(address)?.[1] ?? address;
}

/** What stands in front of the server: the address that it has there, and the proxies that it trusts. */
export class ReverseProxy {
  /** With no slash at its end. */
  readonly url: string | undefined;
  readonly trusts: (address: string, hop: number) => boolean;
  readonly #path: string;

  constructor({ publicUrl, trustedProxies = [] }: ReverseProxyOptions) {
    this.url = publicUrl?.replace(/\/+$/, "");
    this.#path = this.url ? new URL(this.url).pathname.replace(/\/$/, "") : "";
    const isTrusted = proxyAddress.compile([...trustedProxies]);
    this.trusts = (address, hop) => isTrusted(withoutPort(address ?? ""), hop);
  }

  isProxy({ remoteAddress = "" }: Socket): boolean {
    return this.trusts(remoteAddress, 0);
  }

  /** A proxy may take the public path off, or pass it on. */
  localPath(url = "/"): string {
    const rest = url.slice(this.#path.length);
    return url.startsWith(this.#path) && /^([/?]|$)/.test(rest) ? rest.replace(/^(?!\/)/, "/") : url;
  }

  /** The public path with no slash after it, against which the page's relative addresses would all be wrong. */
  lacksSlash(url: string): boolean {
    return url.split("?")[0] === this.#path;
  }

  /** The nearest address that is not a trusted proxy's. Whatever is further off, that one may have made up. */
  addressOf(request: IncomingMessage): string {
    return withoutPort(proxyAddress(request, this.trusts) ?? "");
  }
}
