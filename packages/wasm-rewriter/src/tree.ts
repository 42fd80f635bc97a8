/** WebAssembly in its folded text form: `(i32.add a b)` is `["i32.add", a, b]`. */
export type Node = string | List;
export type List = Node[];

const token = /;;[^\n]*|"(?:[^"\\]|\\.)*"|[()]|[^\s()]+/g;

export function parse(text: string): List {
  const open: List[] = [[]];
  for (const [word] of text.matchAll(token)) {
    if (word === "(") open.push([]);
    else if (word === ")") open.at(-2)!.push(open.pop()!);
    else if (!word.startsWith(";;")) open.at(-1)!.push(word);
  }
  expect(open.length === 1, "balanced parentheses");
  return open[0]!;
}

export function print(node: Node): string {
  return typeof node === "string" ? node : `(${node.map(print).join(" ")})`;
}

/** Several expressions. A number or a node that is put in keeps its meaning. */
export function wats(parts: TemplateStringsArray, ...values: (Node | number)[]): List {
  const texts = values.map((value) => (typeof value === "number" ? `${value}` : print(value)));
  return parse(String.raw(parts, ...texts));
}

/** One expression. */
export function wat(parts: TemplateStringsArray, ...values: (Node | number)[]): List {
  return only(wats(parts, ...values), "expression") as List;
}

/** Every list in `root`, itself included, that passes the test; parents come first. */
export function findAll(root: Node, test: (node: List) => unknown, found: List[] = []): List[] {
  if (typeof root === "string") return found;
  if (test(root)) found.push(root);
  for (const child of root) findAll(child, test, found);
  return found;
}

/** Changes a node where it stands. `replacement` may hold a copy of it, but not the node itself. */
export function replace(node: List, replacement: List): void {
  node.splice(0, node.length, ...replacement);
}

export type Captures = Record<string, Node>;

/**
 * Matches a node against a pattern, in which `_` stands for any one node, `...` for all that
 * follows, and `?name` for a node that is captured and must be the same wherever the name recurs.
 */
export function match(node: Node, pattern: Node, captures: Captures = {}): Captures | undefined {
  if (typeof pattern === "string") {
    if (!pattern.startsWith("?")) return pattern === "_" || pattern === node ? captures : undefined;
    const captured = (captures[pattern.slice(1)] ??= node);
    return print(captured) === print(node) ? captures : undefined;
  }
  if (typeof node === "string") return undefined;
  const isOpenEnded = pattern.at(-1) === "...";
  const count = pattern.length - (isOpenEnded ? 1 : 0);
  if (isOpenEnded ? node.length < count : node.length !== count) return undefined;
  for (let i = 0; i < count; i++) if (!match(node[i]!, pattern[i]!, captures)) return undefined;
  return captures;
}

export function matches(root: Node, pattern: List): List[] {
  return findAll(root, (node) => match(node, pattern));
}

/** Fails the build when the binary is not shaped as a rewrite assumes. */
export function expect(condition: unknown, what: string): asserts condition {
  if (!condition) throw new Error(`the binary is not as expected: ${what}`);
}

export function only<T>(candidates: Iterable<T>, what: string): T {
  const all = [...candidates];
  expect(all.length === 1, `exactly one ${what}, not ${all.length}`);
  return all[0]!;
}
