import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRuntime, t, type Value } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { createTildeHost, type TildeHost } from "@tidelock/host-tilde";
import { duration, geometricMean, heading, race, repeat, row } from "./harness.js";
import { target, times, valuesOf } from "./harness.js";
import { workloads } from "./lua-workloads.js";
import { loadStockTilde } from "./peers/stock-tilde.js";

const root = mkdtempSync(join(tmpdir(), "tidelock-bench-"));
process.on("exit", () => rmSync(root, { recursive: true }));

function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(root, "scripts-"));
  mkdirSync(join(folder, "lib"));
  for (const [name, text] of Object.entries({ "keybind.lua": "", ...files })) {
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function load(folder: string): Promise<TildeHost> {
  return createTildeHost({
    engine: wasmoon(),
    folder,
    config: { max_instructions: 1e9 },
    events: { mail: t.any },
    watch: false,
    onScriptError: ({ message }) => {
      throw new Error(message);
    },
  });
}

heading("Loading 100 modules, each with a few functions and a handler");
{
  const module = (n: number): string => `
    local M = { seen = 0 }
    function M.matches(mail) return mail.subject:find("topic ${n}", 1, true) ~= nil end
    function M.label(mail) return ("%s: %s"):format(mail.from, mail.subject) end
    events.on("mail", function(mail) if M.matches(mail) then M.seen = M.seen + 1 end end)
    return M`;
  const modules = Array.from({ length: 100 }, (_, n) => [`lib/m${n}.lua`, module(n)] as const);
  const init = `for n = 0, 99 do require("lib.m" .. n) end`;
  const folder = folderOf({ ...Object.fromEntries(modules), "init.lua": init });
  const host = await load(folder);
  const runtime = await createRuntime({ engine: wasmoon() });
  const read = ([name]: readonly [string, string]): string =>
    `do local function m() ${readFileSync(join(folder, name), "utf8")} end end`;
  const ms = await race(
    {
      floor: repeat(10, async () => valuesOf(await runtime.check(modules.map(read).join("\n")))),
      load: repeat(10, () => host.reload()),
      "with a new runtime": repeat(10, async () => (await load(folder)).close()),
      stock: repeat(10, async () => (await loadStockTilde(folder)).close()),
    },
    { operations: 10, rounds: 15 },
  );
  const { floor, ...loads } = ms;
  times("time", loads);
  row(
    "only reading and compiling the files",
    `${duration(floor)}, ${(ms.stock / floor).toFixed(2)}x`,
  );
  target("against stock wasmoon", ms.stock / ms.load, "x", { atLeast: 3 });
  await host.close();
}

for (const [handlers, events] of [
  [1, 5_000],
  [1_000, 10],
] as const) {
  heading(`One event with ${handlers} handler${handlers > 1 ? "s" : ""}`);
  const folder = folderOf({
    "init.lua": `total = 0
      for _ = 1, ${handlers} do events.on("mail", function(e) total = total + #e.subject end) end`,
  });
  const mail = { id: 7, from: "ada@example.org", subject: "Minutes of the meeting", unread: true };
  const [host, stock] = [await load(folder), await loadStockTilde(folder)];
  const ms = await race(
    {
      tidelock: repeat(events, () => host.emit("mail", mail)),
      stock: repeat(events, () => stock.emit("mail", mail)),
    },
    { operations: events },
  );
  times("time", ms);
  target("against stock wasmoon", ms.stock / ms.tidelock, "x", { atLeast: 3 });
  await host.close();
  stock.close();
}

/** Each is the body of a function of `text`, whose cost should grow in line with it. */
const stringWork: Record<string, string> = {
  "unit by unit": `
    local sum = 0
    for i = 1, #text do if text:sub(i, i) ~= " " then sum = sum + text:byte(i) end end
    return sum`,
  "find in a loop": `
    local count, at = 0, 1
    while true do
      local _, last = text:find("%S+", at)
      if not last then return count end
      count, at = count + 1, last + 1
    end`,
  "gmatch and gsub": `
    local size = 0
    for line in text:gmatch("[^\\n]+") do size = size + #line:match("^%s*(.-)%s*$"):lower() end
    return size + #text:gsub("%s+", "_") + #text:gsub("%S+", string.reverse)`,
  "format, rep and char": `
    local rows = {}
    for word in text:gmatch("%S+") do
      local initial = string.char(word:byte()):upper()
      rows[#rows + 1] = ("%s %-12s %d %s"):format(initial, word, #word, ("-"):rep(#word))
    end
    return #table.concat(rows, "\\n")`,
};
const lines = {
  ascii: " The quick brown fox jumps over the lazy dog, twice \n",
  accented: " Thé quick bröwn fox jumps över the lazy dög, twicé \n",
  "CJK and emoji":
    " 素早い 茶色の狐が 🦊🦊 怠惰な 犬を飛び越え 🐕🐕 ました 二度も 続けてです、 ほんとうに \n",
};

const work = { ...stringWork, "text workload": workloads().get("text")! };
const definitions = Object.entries(work).map(
  ([name, body]) => `["${name}"] = function(text) ${body} end`,
);
const program = `
  local work = { ${definitions.join(",\n")} }
  local function run(name, line, count) return work[name](line:rep(count)) end`;
const host = await load(folderOf({ "init.lua": `${program} commands.register("run", run)` }));
const plain = (await createRuntime({ engine: wasmoon(), limits: { instructions: 1e9 } })).open();
const [plainRun] = valuesOf(await plain.run(`${program} return run`));

async function inTilde(name: string, line: string, count: number): Promise<Value> {
  const outcome = await host.runCommand("run", name, line, count);
  if (outcome.status !== "ok") throw new Error(`${name}: ${outcome.status}`);
  return outcome.values[0];
}

heading("String work on 100,000 ASCII characters, against the plain runtime");
const ratios: number[] = [];
for (const name of Object.keys(work)) {
  const contenders = {
    tilde: () => inTilde(name, lines.ascii, 2_000),
    plain: async () => valuesOf(await plain.call(plainRun, name, lines.ascii, 2_000))[0],
  };
  if ((await contenders.tilde()) !== (await contenders.plain())) throw new Error(`${name} differs`);
  const ms = await race(contenders, { rounds: 15 });
  ratios.push(ms.tilde / ms.plain);
  row(name, `${duration(ms.tilde)}, ${ratios.at(-1)!.toFixed(2)}x the plain runtime's time`);
}
target("geometric mean", geometricMean(ratios), "x", { atMost: 1.5 });
target("slowest", Math.max(...ratios), "x", { atMost: 1.5 });

for (const kind of ["accented", "CJK and emoji"] as const) {
  heading(`The same on ${kind} text, and on ten times as much`);
  const growths: number[] = [];
  for (const name of Object.keys(stringWork)) {
    const ms = await race(
      {
        ascii: () => inTilde(name, lines.ascii, 2_000),
        small: () => inTilde(name, lines[kind], 2_000),
        large: () => inTilde(name, lines[kind], 20_000),
      },
      { rounds: 3 },
    );
    growths.push(ms.large / ms.small);
    const slowdown = `${(ms.small / ms.ascii).toFixed(1)}x ASCII's time`;
    row(name, `${duration(ms.small)}, ${slowdown}; grows ${growths.at(-1)!.toFixed(1)}x`);
  }
  target("most growth for 10x the text", Math.max(...growths), "x", { atMost: 15 });
}
await host.close();
plain.dispose();
