import fc from "fast-check";
import { expect, test } from "vitest";
import { readComment } from "./doc-comment.ts";

test("joins wrapped lines, but keeps lists and code", () => {
  const comment =
    "See {@link topic:ab12 the\nguide}:\n\t - one\n\t - {@link sap.m.Text}\n```javascript\n\na();\n  b();\n```";
  expect(readComment(comment, "sap.m.A").description).toBe(
    "See [the guide](https://sdk.openui5.org/#/topic/ab12):\n- one\n- `sap.m.Text`\n\n```javascript\na();\n  b();\n```",
  );
});

test.each([
  ["As of version 1.38. replaced by {@link sap.m.Tree}", "sap.m.Tree"],
  ["As of version 1.38. Use {@link module:sap/base/Log.info Log.info} instead.", "sap/base/Log.info"],
  ["As of version 1.38. Use {@link #getText} instead.", "sap.m.A#getText"],
  ["As of version 1.38. Do not use `this`. It has no replacement.", undefined],
])("%s names %s", (tag, replacement) => {
  expect(readComment(`Text\n@deprecated ${tag}`, "sap.m.A").deprecated).toMatchObject({ since: "1.38", replacement });
});

test("tags never leak into the description", () => {
  const part = fc.constantFrom("word ", "\n", "\n\n", "{@link a.B}", "`", "\n@since 1.2\n", "\n@experimental\n");
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      expect(readComment(parts.join(""), "a.A").description).not.toContain("@");
    }),
    { seed: 1 },
  );
});
