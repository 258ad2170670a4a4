import { createHash, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { auth as basicCredentials } from "hono/utils/basic-auth";
import { MCP_PATH, refuse, type Exchange, type NodeEnv } from "./refusal.ts";

// Digests have one length, so the comparison tells nothing about the token.
const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

/** A browser cannot send a bearer token, so everywhere but on /mcp it may come as the password of Basic. */
export function requireToken(token: string): MiddlewareHandler<NodeEnv> {
  const expected = digestOf(token);
  return async (c, next) => {
    if (timingSafeEqual(digestOf(offeredToken(c) ?? ""), expected)) return next();
    return c.req.path === MCP_PATH
      ? refuse(c, 401, "Send this server's token in the header `Authorization: Bearer <token>`.", {
          "www-authenticate": 'Bearer realm="sap-docs"',
        })
      : refuse(c, 401, "Send this server's token as a bearer token, or as the password with any user name.", {
          "www-authenticate": 'Basic realm="sap-docs", charset="UTF-8"',
        });
  };
}

function offeredToken(c: Exchange): string | undefined {
  const bearer = /^Bearer (.*)/i.exec(c.env.incoming.headers.authorization ?? "")?.[1]?.trim();
  return bearer ?? (c.req.path === MCP_PATH ? undefined : basicCredentials(c.req.raw)?.password);
}
