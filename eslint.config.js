import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

export default defineConfig(
  globalIgnores(["packages/conformance/cases/", "**/dist/", "**/.turbo/", "**/.build/"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/src/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
);
