import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import binary from "../dist/binary.js";

test("the VM imports nothing that reaches a file, a clock or the process", () => {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(Buffer.from(binary, "base64")));
  expect(imports.map(({ name }) => name).sort()).toEqual(
    "call checkpoint grow refuse rejection tick unwinding".split(" "),
  );
});

const nested = (open, middle, close = "") =>
  `eval(${JSON.stringify(open)}.repeat(9000) + "${middle}" + ${JSON.stringify(close)}.repeat(9000))`;
const chain = (first, next, use) =>
  `let x = ${first}; for (let i = 0; i < 20000; i++) x = ${next}; ${use}`;

const recursions = {
  function: "const f = () => f(); f()",
  async: "const f = async () => await f(); await f()",
  generator: "function* f() { yield* f() } f().next()",
  constructor: "class A { constructor() { new A() } } new A()",
  getter: "({ get a() { return this.a } }).a",
  conversion: "const o = { toString: () => '' + o }; '' + o",
  callback: "const f = () => [2, 1].sort(f); f()",
  eval: "function f() { eval('f()') } f()",
  call: "const { call } = Function; call.apply(call, Array(60000).fill(call))",
  join: chain("[]", "[x]", "String(x)"),
  flat: chain("[]", "[x]", "x.flat(Infinity)"),
  stringify: chain("[]", "[x]", "JSON.stringify(x)"),
  proxyRead: chain("{}", "new Proxy(x, {})", "x.a"),
  proxyPrototype: chain("{}", "new Proxy(x, {})", "Object.getPrototypeOf(x)"),
  proxyCall: chain("Object", "new Proxy(x, {})", "x()"),
  bound: chain("Object", "Object.defineProperty(x.bind(), 'name', { value: '' })", "x()"),
  iterator: chain("[1].values()", "x.drop(0)", "x.next()"),
  parse: "JSON.parse('['.repeat(100000))",
  reviver: "JSON.parse('[1, 1]', function (key, value) { this[1] = [1, 1]; return value })",
  pattern: "new RegExp('(?:'.repeat(100000))",
  parentheses: nested("(", "1", ")"),
  operators: nested("!", "1"),
  arrows: nested("a => ", "1"),
  blocks: nested("{", "", "}"),
  templates: nested("`${", "1", "}`"),
};

// Node keeps 192 kB for itself. That leaves a browser worker's stack, and the least for the full depth.
test.each([0.65, 0.95])(
  "with a stack of %f MB, any recursion spares the sandbox",
  async (stackSizeMb) => {
    const options = { workerData: recursions, resourceLimits: { stackSizeMb } };
    const [endings] = await once(
      new Worker(new URL("worker.js", import.meta.url), options),
      "message",
    );
    const overflows = Object.keys(recursions).map((name) => [
      name,
      expect.stringMatching(/stack overflow/),
    ]);
    expect(endings).toEqual(Object.fromEntries(overflows));
  },
);
