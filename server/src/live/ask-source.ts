import { UserError } from "../../../shared/src/errors.ts";
import type { Context, Service } from "../context.ts";
import type { Findings, SearchRequest } from "../search/hit.ts";
import type { Call } from "../tools/tool.ts";
import { withDeadline } from "./abort.ts";
import { Breaker } from "./breaker.ts";
import type { LiveSource } from "./live-source.ts";
import { rankHits } from "./rank-hits.ts";
import { SiteError } from "./site.ts";

// Shares of the deadline: ranking and the reply need the rest.
const FOR_ASKING = 0.9;
const FOR_RANKING = 0.96;

export interface Answer extends Findings {
  source: LiveSource;
  failure?: Error;
  /** It was not waited for, because of earlier failures. */
  skipped?: boolean;
}

const breakers: Service<Map<LiveSource, Breaker>> = { create: () => new Map() };

function breakerOf(source: LiveSource, context: Context): Breaker {
  const all = context.use(breakers);
  if (!all.has(source)) all.set(source, new Breaker(context.settings.online.pauseMs));
  return all.get(source)!;
}

/** Never rejects, and settles within the deadline, counted from `started`. */
export async function askSource(
  source: LiveSource,
  request: SearchRequest,
  call: Call,
  started: number,
): Promise<Answer> {
  const { context } = call;
  const { searchDeadlineMs } = context.settings.online;
  const timeLeft = (share: number): number => Math.max(1, started + searchDeadlineMs * share - performance.now());
  const breaker = breakerOf(source, context);

  const attempt = async (parent?: AbortSignal): Promise<Findings | Error> => {
    const late = (): Error => new SiteError(source, "timeout", `timed out (limit ${searchDeadlineMs / 1000} s)`);
    try {
      const search = (signal: AbortSignal): Promise<Findings> => source.search(request, { context, signal });
      const findings = await withDeadline({ ms: timeLeft(FOR_ASKING), late, parent }, search);
      breaker.succeeded();
      return findings;
    } catch (error) {
      if (parent?.aborted) return new UserError("The call was cancelled.");
      const failure = explained(error, source, context);
      breaker.failed(failure);
      return failure;
    }
  };

  const { skippedFor } = breaker;
  if (skippedFor) {
    // Nobody waits for the trial, or every pause would end with one slow search.
    if (breaker.claimTrial()) void attempt();
    return { source, hits: [], notes: [], failure: skippedFor, skipped: true };
  }
  const outcome = await attempt(call.signal);
  if (outcome instanceof Error) return { source, hits: [], notes: [], failure: outcome };
  const hits = await rankHits(source, outcome.hits, request.query, call, timeLeft(FOR_RANKING));
  return { source, hits, notes: outcome.notes };
}

function explained(error: unknown, source: LiveSource, { log }: Context): Error {
  if (error instanceof UserError) return error;
  log.error({ source: source.id, stack: (error as Error | undefined)?.stack }, "Live source failed");
  return new SiteError(source, "malformed", "failed inside this server; its log has the details");
}
