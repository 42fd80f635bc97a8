import { bodyStart, resultType } from "./module.js";
import { expect, findAll, replace, type List, type Node } from "./tree.js";

let copies = 0;

/**
 * Puts a copy of `callee` in the place of each call that `caller` makes to it. Binaryen inlines by
 * size alone, and V8 not at all in Node 20, so this is for calls that a profile shows to be hot.
 */
export function inline(caller: List, callee: List): void {
  const calls = findAll(caller, (node) => node[0] === "call" && node[1] === callee[1]);
  expect(calls.length > 0, `a call of ${callee[1]} in ${caller[1]}`);
  const header = callee.slice(2, bodyStart(callee)) as string[][];
  const params = header.filter(([kind]) => kind === "param");
  const locals = header.filter(([kind]) => kind === "local");
  const type = resultType(callee);

  for (const call of calls.reverse()) {
    const exit = `$inlined.${copies++}`;
    const own = (name: Node): string => `${exit}.${name.slice(1)}`;
    const copy = (node: Node): Node => {
      if (typeof node === "string") return node;
      const [operator, name, ...operands] = node as [string, Node, ...Node[]];
      if (operator === "return") return ["br", exit, ...node.slice(1).map(copy)];
      return operator.startsWith("local.")
        ? [operator, own(name), ...operands.map(copy)]
        : node.map(copy);
    };
    const declarations = [...params, ...locals].map(([, name, kind]) => [
      "local",
      own(name!),
      kind!,
    ]);
    caller.splice(bodyStart(caller), 0, ...declarations);
    replace(call, [
      "block",
      exit,
      ...(type ? [["result", type]] : []),
      ...params.map(([, name], i) => ["local.set", own(name!), call[i + 2]!]),
      ...locals.map(([, name, kind]) => ["local.set", own(name!), [`${kind}.const`, "0"]]),
      ...callee.slice(bodyStart(callee)).map(copy),
    ]);
  }
}
