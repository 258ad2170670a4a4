import type { z } from "zod";
import { UserError } from "../../../../shared/src/errors.ts";
import type { ReaderInput } from "../reader.ts";

export function parseJson<Value>(text: string, schema: z.ZodType<Value>): Value {
  const parsed = schema.safeParse(JSON.parse(text));
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues as [z.core.$ZodIssue];
  throw new UserError(`${path.join(".")}: ${message}`);
}

/** A file without which the data set would give wrong answers, so that the source fails rather than shrinks. */
export function requiredJson<Value>(input: ReaderInput, name: string, schema: z.ZodType<Value>): Value {
  const file = input.files.find((it) => `/${it}`.toLowerCase().endsWith(`/${name.toLowerCase()}`));
  const [value] = input.parseEach(file ? [file] : [], (text) => parseJson(text, schema));
  if (value === undefined) throw new UserError(`${name} ${file ? "cannot be read" : "is missing"}`);
  return value;
}
