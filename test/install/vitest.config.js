import { defineConfig } from "vitest/config";

// These install from the registry and take minutes, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["test/install/*.test.ts"],
    globalSetup: "test/install/setup.js",
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
