import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import { messageOf, UserError } from "../../../shared/src/errors.ts";

export function isLoopback(host: string): boolean {
  return host.toLowerCase() === "localhost" || (ipaddr.isValid(host) && ipaddr.process(host).range() === "loopback");
}

/**
 * Gives the function that tells clients apart. `X-Forwarded-For` is read from the right and only through trusted
 * proxies, so what a client writes into it is never reached.
 */
export function clientIdentifier(trustedProxies: string[]): (request: IncomingMessage) => string {
  const trust = compileTrust(trustedProxies);
  return (request) =>
    networkOf(proxyAddress(request, trust) ?? "") ?? networkOf(request.socket.remoteAddress ?? "") ?? "unknown";
}

function compileTrust(proxies: string[]): (address: string, hop: number) => boolean {
  if (proxies.length === 1 && /^\d+$/.test(proxies[0]!)) return (_address, hop) => hop < Number(proxies[0]);
  try {
    return proxyAddress.compile(proxies.map((proxy) => proxy.toLowerCase()));
  } catch (error) {
    throw new UserError(`MCP_TRUST_PROXY must be a number of proxies, or their addresses (${messageOf(error)}).`);
  }
}

/** Some proxies append the port, and one IPv6 client owns a whole /64. */
function networkOf(forwarded: string): string | undefined {
  const text = forwarded.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(text)) return undefined;
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}
