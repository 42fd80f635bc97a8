import { builtinModules } from "node:module";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** The Tidelock modules that each package's source may import, and whether it may import Node's. */
const layers = [
  { files: "packages/*/src/**", imports: [], node: false },
  { files: "packages/wasm-rewriter/src/**", imports: [], node: true },
  { files: "packages/engine-*/src/**", imports: ["core", "core/.+"], node: false },
  { files: "packages/host-*/src/**", imports: ["core"], node: true },
  { files: "packages/host-garden/src/**", imports: ["core"], node: false },
  { files: "packages/host-garden/src/node{.ts,/**}", imports: ["core"], node: true },
  { files: "packages/conformance/src/**", imports: ["core", "core/.+", "host-.+"], node: true },
  { files: "packages/cli/src/**", imports: ["core", "engine-.+", "host-.+"], node: true },
];

const importers =
  "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration";

function forbid(pattern, message) {
  const selector = `:matches(${importers})[source.value=/${pattern.replaceAll("/", "\\x2f")}/]`;
  return { selector, message };
}

function layerRules({ files, imports, node }) {
  const allowed = imports.map((name) => `@tidelock/${name.replace(".+", "*")}`).join(", ");
  const forbidden = [
    forbid(
      `^@tidelock/(?!(${imports.join("|")})$)`,
      `This package may import ${allowed || "no other"}.`,
    ),
    forbid("^\\.\\./(.*/)?[^./]+/(src|dist)/", "Import another package by its name."),
    ...(node
      ? []
      : [forbid(`^(node:|(${builtinModules.join("|")})$)`, "This runs in browsers too.")]),
  ];
  return { files: [files], rules: { "no-restricted-syntax": ["error", ...forbidden] } };
}

export default defineConfig(
  globalIgnores(["docs/src/playground/examples/", "docs/.vitepress/.temp/"]),
  globalIgnores(["packages/conformance/cases/", "**/dist/", "**/.turbo/", "**/.build/"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  { files: ["test/install/vite-app/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/src/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  layers.map(layerRules),
);
