import { readFileSync, statSync } from "node:fs";
import { z } from "zod";
import { UserError } from "../../../shared/src/errors.ts";
import type { Context, Service } from "../context.ts";
import { LOGIN_COMMAND } from "./failure.ts";

const MAX_FILE_BYTES = 20_000_000;
const LAST_EXPIRY = 253_402_300_799;
const SAME_SITE: Record<string, "Strict" | "None"> = { strict: "Strict", none: "None", no_restriction: "None" };

const headerSafe = z.string().regex(/^[^\p{Cc};]*$/u);
const switchedOn = z.union([z.boolean(), z.stringbool()]).catch(false);

/** Seconds since 1970, or -1 for a session cookie. Exports also hold numeric text, dates and milliseconds. */
function expirySeconds(given: string | number): number {
  const value = Number.isNaN(Number(given)) ? Date.parse(String(given)) / 1000 : Number(given);
  if (!(value > 0)) return -1;
  return Math.min(LAST_EXPIRY, value > LAST_EXPIRY ? value / 1000 : value);
}

const cookieSchema = z.looseObject({
  name: headerSafe,
  value: headerSafe,
  domain: z.string().min(1).toLowerCase(),
  path: z.string().startsWith("/").catch("/"),
  expires: z.union([z.number(), z.string()]).transform(expirySeconds).catch(-1),
  httpOnly: switchedOn,
  secure: switchedOn,
  sameSite: z
    .string()
    .transform((given) => SAME_SITE[given.toLowerCase()] ?? ("Lax" as const))
    .catch("Lax"),
});
const originSchema = z.object({
  origin: z.url(),
  localStorage: z.array(z.object({ name: z.string(), value: z.string() })).catch([]),
});

/** One odd entry must not cost the whole session. */
const usableItems = <Item>(schema: z.ZodType<Item>) =>
  z.array(z.unknown()).transform((items) => items.flatMap((item) => schema.safeParse(item).data ?? []));

const stateSchema = z.object({ cookies: usableItems(cookieSchema), origins: usableItems(originSchema).catch([]) });

/** Playwright's storage state. */
export type SessionState = z.output<typeof stateSchema>;
export type SavedCookie = SessionState["cookies"][number];

export interface SavedSession {
  /** Changes whenever the file does. */
  stamp: string;
  state: SessionState;
}

export function parseSessionState(given: unknown): SessionState | undefined {
  return stateSchema.safeParse(given).data;
}

export function stampOf(file: string): string | undefined {
  try {
    const { ino, size, mtimeNs } = statSync(file, { bigint: true });
    return `${ino} ${size} ${mtimeNs}`;
  } catch {
    return undefined;
  }
}

/** The state, or why there is none. The reason never quotes the file. */
function readState(file: string): SessionState | string {
  try {
    if (statSync(file).size > MAX_FILE_BYTES) return "is larger than 20 MB";
    const state = parseSessionState(JSON.parse(new TextDecoder().decode(readFileSync(file))));
    return state?.cookies.length ? state : "holds no cookies";
  } catch (error) {
    if (error instanceof SyntaxError) return "is not complete JSON in UTF-8";
    const { code } = error as NodeJS.ErrnoException;
    return code === "ENOENT" ? "does not exist" : `cannot be read (${code})`;
  }
}

/** The session file as it is now, so that a login or logout needs no restart. Parsed again only when it changes. */
class SessionFile {
  readonly #file: string;
  #stamp?: string;
  #content?: SessionState | string;

  constructor({ settings }: Context) {
    this.#file = settings.notes.sessionFile;
  }

  find(): SavedSession | undefined {
    const stamp = stampOf(this.#file);
    if (stamp !== this.#stamp || typeof this.#content !== "object") this.#content = readState(this.#file);
    this.#stamp = stamp;
    return stamp && typeof this.#content === "object" ? { stamp, state: this.#content } : undefined;
  }

  require(): SavedSession {
    const saved = this.find();
    if (saved) return saved;
    throw new UserError(`There is no SAP session: ${this.#file} ${String(this.#content)}. Run ${LOGIN_COMMAND}.`);
  }
}

export const sessionFile: Service<SessionFile> = { create: (context) => new SessionFile(context) };
