import fc from "fast-check";
import { expect, test } from "vitest";
import { compareVersions } from "./ui5-version.ts";

test("versions compare as their numbers do, part by part", () => {
  const version = fc.array(fc.nat(9999), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(version, version, (a, b) => {
      const expected = [0, 1, 2].map((at) => (a[at] ?? 0) - (b[at] ?? 0)).find(Boolean) ?? 0;
      expect(Math.sign(compareVersions(a.join("."), b.join(".")))).toBe(Math.sign(expected));
    }),
    {
      seed: 1,
      examples: [
        [
          [1, 96],
          [1, 120],
        ],
        [
          [1, 120],
          [1, 120, 0],
        ],
      ],
    },
  );
});
