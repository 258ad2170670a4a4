import { z } from "zod";

export const urlRuleSchema = z.strictObject({ rule: z.string(), base: z.url().optional() });
