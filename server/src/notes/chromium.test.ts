import { expect, test } from "vitest";
import { proxyFrom } from "./chromium.ts";

test("the browser takes the proxy of plain requests", () => {
  expect(proxyFrom({})).toBeUndefined();
  expect(proxyFrom({ HTTPS_PROXY: "http://me:p%40ss@proxy.example:8080", NO_PROXY: "corp.example, 10.0.0.1" })).toEqual(
    {
      server: "http://proxy.example:8080",
      username: "me",
      password: "p@ss",
      bypass: "corp.example,.corp.example,10.0.0.1",
    },
  );
});
