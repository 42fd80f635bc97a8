import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { rewrite, stockBinary } from "../.build/rewrite/rewrite.js";
import binary from "../dist/binary.js";

const cwd = fileURLToPath(new URL("..", import.meta.url));

test("the VM imports nothing that reaches a file, a clock or the process", () => {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(Buffer.from(binary, "base64")));
  expect(imports.map(({ name }) => name).sort()).toEqual(
    "answer call entropy grown halt locate poll print read refuel".split(" "),
  );
});

test("the rewrite refuses any other binary", () => {
  const other = Uint8Array.from(stockBinary());
  other[other.length - 1] ^= 1;
  expect(() => rewrite(other)).toThrow(/not as expected: the pinned binary/);
});

test("the engine loads in a worker thread", async () => {
  const worker = new Worker(new URL("worker.js", import.meta.url));
  expect(await once(worker, "message")).toEqual([["Lua 5.4"]]);
});

test.runIf(process.platform === "linux")(
  "a process that runs out of address space says so, and goes on",
  () => {
    const script = `
    import { createRuntime } from "@tidelock/core";
    import { wasmoon } from "@tidelock/engine-wasmoon";
    const runtime = await createRuntime({ engine: wasmoon() });
    const open = [];
    try {
      for (;;) open.push(runtime.open());
    } catch (error) {
      open.pop().dispose();
      console.log(error.code, (await runtime.run("return 42")).values[0]);
    }`;
    // A limit of 200 GiB on addresses brings the end after tens of sandboxes instead of thousands.
    const command = 'ulimit -v 209715200 && exec "$0" --input-type=module -e "$1"';
    const output = execFileSync("sh", ["-c", command, process.execPath, script], { cwd });
    expect(`${output}`).toBe("TOO_MANY_SANDBOXES 42\n");
  },
);
