import { readFileSync } from "node:fs";
import { expect, parse, wats } from "@tidelock/wasm-rewriter";
import type { List, Module, Node } from "@tidelock/wasm-rewriter";
import * as layout from "../src/layout.js";

/**
 * Adds the functions in `wat/`. They are ordinary WebAssembly text, with four conveniences:
 *
 * - `Tag.table` is that number in `layout.ts`.
 * - `(i32.const "text")` is the address of a C string.
 * - `(i32.const &name)` is a pointer to the function `$name`.
 * - A function replaces the stock one of its name, which it can still call as `$stock.name`.
 */
export function addFunctions(module: Module, files: readonly URL[]): void {
  const literals = new Map<string, number>();
  let nextLiteral: number = layout.Address.literals;

  function addressOf(literal: string): number {
    if (!literals.has(literal)) {
      literals.set(literal, nextLiteral);
      module.add(wats`(data (i32.const ${nextLiteral}) ${literal})`);
      nextLiteral += literal.length - '""'.length + 1;
      expect(nextLiteral <= layout.Address.scratch, "room for the string literals");
    }
    return literals.get(literal)!;
  }

  function expand(node: Node): Node {
    if (typeof node === "string") return withLayout(node);
    const [operator, operand] = node as string[];
    if (operator !== "i32.const") return node.map(expand);
    if (operand!.startsWith('"')) return [operator, `${addressOf(operand!)}`];
    if (operand!.startsWith("&")) return [operator, `${module.pointerTo(`$${operand!.slice(1)}`)}`];
    return [operator, withLayout(operand!)];
  }

  for (const file of files) module.add(expand(parse(readFileSync(file, "utf8"))) as List);
}

function withLayout(word: string): string {
  return word.replace(/(?<=^|=)([A-Z]\w+)\.(\w+)$/, (path, group: string, name: string) => {
    const value = (layout as Record<string, Record<string, number>>)[group]?.[name];
    expect(value !== undefined, `${path} in layout.ts`);
    return `${value}`;
  });
}
