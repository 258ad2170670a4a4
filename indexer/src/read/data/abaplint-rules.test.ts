import { createRequire } from "node:module";
import { dirname } from "node:path";
import { ArtifactsRules } from "@abaplint/core";
import { expect, test } from "vitest";
import { readerInput } from "../reader-input.ts";
import { readAbaplintRules } from "./abaplint-rules.ts";

test("parsing the installed package gives what its rules say when they run", async () => {
  const folder = dirname(createRequire(import.meta.url).resolve("@abaplint/core"));
  const input = readerInput({ files: ["rules/*.js"], exclude: [] } as any, folder, "", expect.fail);
  const { pages } = await readAbaplintRules(input);
  const rules = ArtifactsRules.getRules().map((rule) => rule.getMetadata());
  const textOf = (key: string) => pages.find(({ path }) => path === key)!.sections[0]!.markdown;

  expect(pages.map(({ path }) => path).sort()).toEqual(rules.map(({ key }) => key).sort());
  for (const { key, shortDescription, badExample = "" } of rules) {
    expect(textOf(key)).toContain(shortDescription.trim());
    expect(textOf(key)).toContain(badExample.trim());
  }
  expect(textOf("line_length")).toContain("`length` (default `120`): Maximum line length");
});
