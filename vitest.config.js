import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages/*,docs}/test/**/*.test.ts", "test/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Tests run the built packages exactly as Node loads them for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
});
