import { z } from "zod";
import { UserError } from "../../../shared/src/errors.ts";
import type { Tool } from "./tool.ts";

export interface Parameter {
  type: "string" | "number" | "integer" | "boolean" | "array";
  description?: string;
  enum?: string[];
  items?: Parameter;
  default?: unknown;
}

export interface InputSchema {
  type: "object";
  properties: Record<string, Parameter>;
  required?: string[];
}

// Some client refuses each other keyword. Bounds are checked when the tool is called.
const PORTABLE_KEYWORDS = new Set(["type", "description", "enum", "items", "default", "properties", "required"]);
const schemas = new WeakMap<Tool, InputSchema>();

export function inputSchemaOf(tool: Tool): InputSchema {
  let schema = schemas.get(tool);
  if (!schema) schemas.set(tool, (schema = portable(z.toJSONSchema(tool.input, { io: "input" })) as InputSchema));
  return schema;
}

function portable(schema: object): object {
  const kept = Object.entries(schema).filter(([keyword]) => PORTABLE_KEYWORDS.has(keyword));
  return Object.fromEntries(
    kept.map(([keyword, value]) => {
      if (keyword === "items") return [keyword, portable(value)];
      if (keyword !== "properties") return [keyword, value];
      return [keyword, Object.fromEntries(Object.entries<object>(value).map(([name, it]) => [name, portable(it)]))];
    }),
  );
}

export function parseInput(tool: Tool, given: Record<string, unknown>): Record<string, unknown> {
  const { properties } = inputSchemaOf(tool);
  const values = Object.entries(given)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => [name, Object.hasOwn(properties, name) ? asDeclared(value, properties[name]!) : value]);
  const parsed = tool.input.safeParse(Object.fromEntries(values), {
    error: (issue) => (issue.input === undefined ? "is required" : undefined),
  });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 5).map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new UserError(`Bad arguments for ${tool.name}. ${problems.join("; ")}.`);
}

/** Models and command lines send "5" for 5, "cap" for ["cap"] and "Cloud" for "cloud". */
function asDeclared(value: unknown, parameter: Parameter): unknown {
  if (parameter.type === "array") {
    const items = typeof value === "string" ? value.split(",").map((item) => item.trim()) : value;
    return Array.isArray(items) ? items.map((item) => asDeclared(item, parameter.items!)) : items;
  }
  if (parameter.type === "string" && typeof value === "number") return asDeclared(String(value), parameter);
  if (typeof value !== "string") return value;
  if (parameter.type === "string") {
    return parameter.enum?.find((option) => option.toLowerCase() === value.trim().toLowerCase()) ?? value;
  }
  if (parameter.type === "boolean") return z.stringbool().safeParse(value).data ?? value;
  return value.trim() !== "" && Number.isFinite(Number(value)) ? Number(value) : value;
}
