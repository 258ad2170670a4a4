import { z } from "zod";
import type { Context } from "../context.ts";

/** Clients move larger results to a file or refuse them. Counted on the JSON text. */
export const MAX_REPLY_CHARACTERS = 40_000;

export interface Call {
  context: Context;
  /** Aborted when the caller leaves. */
  signal: AbortSignal;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends object = object> {
  name: string;
  title: string;
  description: string;
  /** Flat: scalars, enums and arrays of those. */
  input: Input;
  /** Whether it reaches services outside this process. */
  live: boolean;
  /** Why this server does not offer the tool, if it does not. It is then unlisted. */
  unavailable?(context: Context): string | undefined;
  /** Maps arguments that clients send under other names, before they are checked. */
  normalise?(given: Record<string, unknown>): Record<string, unknown>;
  /** Throws `UserError` for whatever the caller can act on. */
  run(input: z.output<Input>, call: Call): Output | Promise<Output>;
  /** For a terminal; YAML when left out. */
  render?(output: Output): string;
}

export function defineTool<Input extends z.ZodObject, Output extends object>(tool: Tool<Input, Output>): Tool {
  return tool as unknown as Tool;
}

/** A count that is brought into range rather than refused. 0 or nothing means the default. */
export function clampCount(given: number | undefined, fallback: number, max: number): number {
  return given ? Math.min(max, Math.max(1, Math.trunc(given))) : fallback;
}

export const requiredText = (maxLength: number): z.ZodString =>
  z
    .string()
    .max(maxLength, `is longer than ${maxLength.toLocaleString("en")} characters`)
    .trim()
    .min(1, "is empty");
