import fc from "fast-check";
import { expect, test } from "vitest";
import { idOf, locate, placeOf } from "./ids.ts";

const LOIO = "0123456789abcdef0123456789abcdef";

test.each([
  [`/docs/BTP/guide/${LOIO}.html?locale=en-US&version=Cloud`, `sap-help-${LOIO}~Cloud@BTP/guide`],
  [`/viewer/guide/2.0.08/en-US/${LOIO}.html`, `sap-help-${LOIO}~2.0.08`],
  ["/docs/btp/platform/entitlements", "sap-help-/docs/btp/platform/entitlements"],
  ["/doc/abapdocu/latest/en-US/index.htm?file=abapselect.htm", "sap-help-/doc/abapdocu/latest/en-US/abapselect.htm"],
])("%s has the id %s", (path, id) => {
  expect(idOf(locate(new URL(path, "https://help.sap.com")))).toBe(id);
});

test("an id gives back the place it was made from", () => {
  const segment = fc.string({ unit: fc.constantFrom(..."aZ9_-.~@/%?#& ü"), minLength: 1 }).map((text) => `x${text}`);
  const topic = fc.record({
    file: fc.oneof(fc.constant(`${LOIO}.html`), segment),
    guide: fc.record({ product: segment, deliverable: segment }),
    version: fc.option(segment, { nil: undefined }),
  });
  fc.assert(
    fc.property(topic, (place) => void expect(placeOf(idOf(place))).toEqual(place)),
    { seed: 1 },
  );
});
