import { createHash, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { auth as basicCredentials } from "hono/utils/basic-auth";
import { MCP_PATH, Refusal, type Exchange, type NodeEnv } from "./refusal.ts";

// Digests have one length, so the comparison tells nothing about the token.
const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

/** A browser cannot send a bearer token, so everywhere but on /mcp it may come as the password of Basic. */
export function requireToken(token: string): MiddlewareHandler<NodeEnv> {
  const expected = digestOf(token);
  return async (c, next) => {
    if (timingSafeEqual(digestOf(offeredToken(c) ?? ""), expected)) return next();
    const [challenge, how] =
      c.req.path === MCP_PATH
        ? ['Bearer realm="sap-docs"', "in the header `Authorization: Bearer <token>`"]
        : ['Basic realm="sap-docs", charset="UTF-8"', "as a bearer token, or as the password with any user name"];
    throw new Refusal(401, `Send this server's token ${how}.`, { headers: { "www-authenticate": challenge } });
  };
}

function offeredToken(c: Exchange): string | undefined {
  const bearer = /^Bearer (.*)/i.exec(c.env.incoming.headers.authorization ?? "")?.[1]?.trim();
  return bearer ?? (c.req.path === MCP_PATH ? undefined : basicCredentials(c.req.raw)?.password);
}
