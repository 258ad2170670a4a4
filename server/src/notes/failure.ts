import { UserError } from "../../../shared/src/errors.ts";

export const LOGIN_COMMAND = "`sap-docs notes login` (in a checkout, `npm run login`)";

const HEADLINES = {
  expired: `Your SAP session has expired. Run ${LOGIN_COMMAND} again; no restart is needed.`,
  forbidden: "You are signed in, but your S-user is not entitled to this. A new login will not help.",
  missing: "This SAP Note was not found. It may be withdrawn or not yet released.",
  down: "The SAP support portal is down or cannot be reached. Try again later.",
  throttled: "SAP is limiting the rate of requests. Try again in a minute.",
  changed: "The SAP support portal gave an answer that this version cannot read. Its addresses may have moved.",
};

export type FailureKind = keyof typeof HEADLINES;

export class PortalFailure extends UserError {
  readonly kind: FailureKind;
  readonly detail: string;
  /** Whether reading the portal's pages could not do better. */
  readonly final: boolean;

  constructor(kind: FailureKind, detail = "", final: boolean = kind === "expired" || kind === "forbidden") {
    super(`${HEADLINES[kind]} ${detail}`.trim());
    this.kind = kind;
    this.detail = detail;
    this.final = final;
  }
}

export function isFailure(error: unknown, kind: FailureKind): boolean {
  return error instanceof PortalFailure && error.kind === kind;
}

export function statusFailure(status: number, url: string): PortalFailure {
  const kinds: Record<number, FailureKind> = { 403: "forbidden", 429: "throttled" };
  const kind = kinds[status] ?? (status >= 500 ? "down" : "changed");
  return new PortalFailure(kind, `${new URL(url).host} answered with status ${status}.`);
}

/** Keeps only the error's code: the messages of HTTP clients and browsers quote addresses and headers. */
export function networkFailure(error: unknown, url: string): PortalFailure {
  const { name, message, cause } = error as Error & { cause?: { code?: string } };
  const { host } = new URL(url);
  if (name === "TimeoutError") return new PortalFailure("down", `${host} did not answer in time.`, true);
  const code = cause?.code ?? /net::(ERR_\w+)/.exec(message)?.[1];
  return new PortalFailure("down", `The connection to ${host} failed${code ? ` (${code})` : ""}.`);
}

/** Tries `fromPage` when `fromApi` fails. If both fail, the caller learns of both. */
export async function withPageFallback<Result>(
  fromApi: () => Promise<Result>,
  fromPage: () => Promise<Result>,
): Promise<Result> {
  try {
    return await fromApi();
  } catch (first) {
    if (!(first instanceof PortalFailure) || first.final) throw first;
    return fromPage().catch((second: unknown) => {
      if (!(second instanceof UserError)) throw second;
      if (isFailure(second, "expired") || isFailure(second, "forbidden")) throw second;
      if (first.kind === "changed" && isFailure(second, "missing")) throw second;
      const reason = second instanceof PortalFailure ? second.detail : second.message;
      throw new PortalFailure(first.kind, `${first.detail} Reading the portal's page failed too: ${reason}`);
    });
  }
}
