import fc from "fast-check";
import { expect, test } from "vitest";
import { fuse } from "./fuse.ts";

const hit = (id, similarity, details?) => ({
  id,
  title: id,
  url: id,
  snippet: "",
  source: "s",
  score: 0,
  similarity,
  details,
});
const numbered = (prefix, similarities) => similarities.map((similarity, at) => hit(`${prefix}${at}`, similarity));
const order = (offline, lists, k = 8, twinOf = () => undefined) =>
  fuse(
    offline,
    lists.map((hits) => ({ weight: 0.8, hits })),
    twinOf,
    k,
  ).map(({ id }) => id);

test("good live hits mix in by rank and unrelated ones are dropped", () => {
  expect(order(numbered("o", [0.7, 0.7, 0.7]), [numbered("l", [0.8, 0.05])])).toEqual(["o0", "o1", "l0", "o2"]);
});

test("a good live hit leads when the index has nothing good", () => {
  expect(order(numbered("o", [0.3, 0.3]), [numbered("l", [0.8])])[0]).toBe("l0");
});

test("a twin gains the live hit's share and appears once", () => {
  const offline = numbered("o", [0.7, 0.7, 0.7]);
  expect(order(offline, [numbered("l", [0.8])], 8, () => offline[2])).toEqual(["o2", "o0", "o1"]);
});

test("the thing that the query names stays ahead", () => {
  const offline = [hit("definition", 0.2, { exact: true }), hit("other", 0.7)];
  expect(order(offline, [[hit("live", 0.9)]], 8, () => offline[1])).toEqual(["definition", "other"]);
  expect(order(offline, [[hit("note", 0, { exact: true })]])).toEqual(["note", "definition", "other"]);
});

test("weak live hits never displace or pass a good offline hit", () => {
  const similarities = (max) => fc.array(fc.double({ min: 0, max, noNaN: true }), { maxLength: 30 });
  const holds = (offlineSimilarities, liveSimilarities) => {
    const offline = numbered("o", offlineSimilarities);
    const kept = offline.slice(0, offline.findLastIndex(({ similarity }) => similarity >= 0.55) + 1);
    const lists = liveSimilarities.map((list, at) => numbered(`l${at}-`, list));
    expect(order(offline, lists, 30).slice(0, kept.length)).toEqual(kept.map(({ id }) => id));
  };
  fc.assert(fc.property(similarities(1), fc.array(similarities(0.54), { maxLength: 4 }), holds), { seed: 1 });
});

test("among weak offline hits only a related live hit gets a place", () => {
  const offline = numbered("o", [0.1, 0.1, 0.1, 0.1]);
  expect(order(offline, [[hit("related", 0.5)], [hit("remote", 0.25)]], 4)).toEqual(["o0", "o1", "related", "o2"]);
});
