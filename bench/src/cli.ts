import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { heading, race, target, times } from "./harness.js";

const bin = fileURLToPath(new URL("../../packages/cli/bin/tidelock.cjs", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "tidelock-bench-"));

// Settings such as NODE_EXTRA_CA_CERTS slow Node's own start, which would flatter the ratio.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")),
);

function node(...args: string[]): () => void {
  return () => {
    const options = { cwd: folder, env, maxBuffer: Infinity };
    const { status, stderr } = spawnSync(process.execPath, args, options);
    if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  };
}

function tidelock(...args: string[]): () => void {
  return node(bin, ...args);
}

function script(name: string, source: string): string {
  writeFileSync(join(folder, name), source);
  return name;
}

heading("The command line, from process start to exit");
const oneLine = script("one-line.lua", "print(1 + 1)");
const start = await race(
  { "node -e 0": node("-e", "0"), run: tidelock("run", oneLine) },
  { rounds: 40 },
);
times("one-line script", start);
target("tidelock run against node -e 0", start.run / start["node -e 0"], "x", { atMost: 2 });

times(
  "one-line script, otherwise",
  await race({
    check: tidelock("check", oneLine),
    fengari: tidelock("run", oneLine, "--engine", "fengari"),
    quickjs: tidelock("run", script("one-line.js", "console.log(1 + 1)")),
  }),
);

const uncut = ["--output-lines", "unlimited", "--output-bytes", "unlimited"];
for (const count of [10_000, 100_000]) {
  const printing = script("printing.lua", `for i = 1, ${count} do print("line", i) end`);
  const returning = script(
    "returning.lua",
    `local rows = {} for i = 1, ${count} do rows[i] = { id = i, name = "row " .. i } end return rows`,
  );
  const long = script("long.lua", "total = (total or 0) + 1\n".repeat(count));
  const files = Array.from({ length: count / 100 }, () => oneLine);
  const contenders = {
    "lines printed": tidelock("run", printing, ...uncut),
    "records as JSON": tidelock("run", returning, "--json"),
    "lines profiled": tidelock("run", long, "--profile"),
  };
  times(String(count), await race(contenders, { rounds: 3 }));
  times(`${files.length} files`, await race({ check: tidelock("check", ...files) }, { rounds: 3 }));
}

rmSync(folder, { recursive: true });
