import { expect, test } from "vitest";
import { matchRelease } from "./abap-release.ts";

test.each([
  ["7.50", "v750"],
  ["7.5", "v750"],
  ["1511", "v750"],
  ["S/4HANA 2022 FPS01", "v757"],
  ["7.40", "v740sp08"],
  ["740 SP07", "v740sp05"],
  ["7.40 SP01", undefined],
  ["2024", undefined],
  ["seven", undefined],
])("%s is %s", (wanted, expected) => {
  expect(matchRelease(wanted, ["v740sp05", "v740sp08", "v750", "v757"])).toBe(expected);
});
