import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{shared,indexer,server,.ci}/**/*.test.ts"],
    globalSetup: ["shared/test/global-setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
});
