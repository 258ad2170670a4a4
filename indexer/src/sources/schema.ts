import { z } from "zod";
import { PAGE_ROLES } from "../../../shared/src/page.ts";
import { VARIANTS } from "../../../shared/src/variant.ts";
import { DIALECTS } from "../read/dialects.ts";
import { urlRuleSchema } from "../read/url-rule.ts";

const innerPath = z
  .string()
  .refine((path) => !/^([\\/]|[a-z]:)|(^|[\\/])\.\.([\\/]|$)/i.test(path), "must stay inside the source");
// A leading dash would reach git or npm as an option.
const argument = z.string().regex(/^[^-\s]/, "must not be empty or start with a dash");

const originSchema = z.union(
  [
    z.strictObject({ git: argument, ref: argument.default("main") }),
    z.strictObject({ npm: argument, ref: argument.default("latest") }),
    z.strictObject({ local: z.string().min(1) }),
  ],
  'must be {"git": url, "ref"?}, {"npm": package, "ref"?} or {"local": folder}',
);

export const sourceSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9][a-z0-9-]*$/, "must be lower-case letters, digits and dashes"),
  title: z.string().min(1).optional(),
  origin: originSchema,
  /** Ids and globs are relative to this folder of the origin. */
  folder: innerPath.default(""),
  files: z.array(innerPath).min(1).default(["**/*.md"]),
  exclude: z.array(innerPath).default([]),
  /** Folders left out of ids and site URLs, so that pages keep their ids when a repository moves them. */
  trimFolders: z.array(innerPath).default([]),
  dialect: z.enum(DIALECTS).default("github"),
  url: urlRuleSchema.optional(),
  variants: z
    .array(z.enum(VARIANTS))
    .min(1)
    .default([...VARIANTS]),
  /** The role of pages whose path and title suggest none. */
  role: z.enum(PAGE_ROLES).default("guide"),
  sample: z.boolean().default(false),
  /** Set on the two editions of the ABAP keyword documentation; `abapFlavor` keeps one. */
  abapFlavor: z.enum(["standard", "cloud"]).optional(),
  /** Products that the source documents, as named in the search vocabulary. */
  products: z.array(z.string()).default([]),
  weight: z.number().min(0.1).max(10).default(1),
  licence: z.string().min(1).default("unspecified"),
  redistributable: z.boolean().default(false),
});

export type Source = z.output<typeof sourceSchema>;
export type Origin = Source["origin"];
