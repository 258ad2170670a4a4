import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{shared,indexer,server,.ci}/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
});
