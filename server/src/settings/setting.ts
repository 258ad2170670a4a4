import { z } from "zod";
import { UserError } from "../../../shared/src/errors.ts";

export interface Setting<Value> {
  variable: string;
  schema: z.ZodType<Value, string>;
  /** Written as a user would write it. Without one, an unset variable gives `undefined`. */
  fallback?: string;
  help: string;
}

export type SettingsTable = Record<string, Setting<unknown>>;
export type SettingsOf<Table extends SettingsTable> = {
  [Key in keyof Table]: z.output<Table[Key]["schema"]> | (Table[Key] extends { fallback: string } ? never : undefined);
};

export const text = z.string();
export const flag = z.stringbool("must be true or false");
export const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http or https URL" });
export const list = z.string().transform((value) => value.split(/[\s,]+/).filter(Boolean));

export function integer(min: number, max: number = 2 ** 31 - 1): z.ZodType<number, string> {
  const problem = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, problem).transform(Number).pipe(z.number().min(min, problem).max(max, problem));
}

export function choice<const Value extends string>(...values: Value[]): z.ZodType<Value, string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of ${values.join(", ")}`));
}

export function readSettings<Table extends SettingsTable>(table: Table, env: NodeJS.ProcessEnv): SettingsOf<Table> {
  const entries = Object.entries(table).map(([key, { variable, schema, fallback }]) => {
    const given = env[variable]?.trim() || fallback;
    if (given === undefined) return [key, undefined];
    const parsed = schema.safeParse(given);
    // The value is left out because some variables hold secrets.
    if (!parsed.success) throw new UserError(`${variable} ${parsed.error.issues[0]?.message}.`);
    return [key, parsed.data];
  });
  return Object.fromEntries(entries) as SettingsOf<Table>;
}
