import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { hostFunction, luaDefinitions, markdownReference, outlineApi, t } from "@tidelock/core";
import { typeScriptDefinitions } from "@tidelock/core";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import ts from "typescript";
import { describe, expect, onTestFinished, test } from "vitest";
import { api, apiFullOf, oddTexts } from "./sample-api.js";

const pieces = [..."`*/\\|<>@#-=[]{}()\"'&_ \n\r\t\0\u2028a1.é", "*/", "```", "<b>", "]]"];
const randomTexts = fc.sample(fc.string({ unit: fc.constantFrom(...pieces) }), {
  seed: 1,
  numRuns: 150,
});
const texts = [...oddTexts, ...randomTexts];

const isInstalled = (program) => !spawnSync(program, ["--version"]).error;

function folderOf(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "tidelock-definitions-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

describe("outlineApi", () => {
  const lines = (options?) =>
    outlineApi(api, options).entries.map(
      (entry) => entry.name + (entry.signatures[0]?.text ?? ` is a ${entry.type ?? entry.kind}`),
    );

  test("lists every entry with its signature", () => {
    expect(lines()).toEqual([
      "version is a string",
      "log is a namespace",
      "log.info(...: any)",
      "now(...: any): any",
      "map is a namespace",
      "map.place(at: Point, style?: MapPlaceStyle): integer",
      "map.tags(...: integer): (string|boolean)[]",
      "map.search is a namespace",
      "map.search.near(text: string): Point|nil, number",
      "events is a namespace",
      "events.on(name: EventName, handler: fun(event: any))",
    ]);
    expect(lines({ language: "javascript" })).toContain(
      "map.search.near(text: string): Promise<[Point | undefined, number]>",
    );
  });

  test("is plain data", () => {
    expect(JSON.parse(JSON.stringify(outlineApi(api)))).toEqual(outlineApi(api));
  });

  test("takes descriptions and further types from the options", () => {
    const types = [t.named("Unused", t.boolean)];
    const outline = outlineApi(api, { descriptions: { "map.search": "Finding." }, types });
    expect(outline.entries.find(({ name }) => name === "map.search").description).toBe("Finding.");
    expect(outline.types).toContainEqual({ name: "Unused", description: "", type: "boolean" });
  });

  test("lets only trailing parameters be left out", () => {
    const params = [
      ["a", t.optional(t.callback([], t.string))],
      ["b", t.string],
      ["c", t.optional(t.string)],
    ] as const;
    const [entry] = outlineApi({ f: hostFunction({ params }, () => {}) }).entries;
    expect(entry.signatures[0].text).toBe("(a: (fun(): string)|nil, b: string, c?: string)");
  });

  test("takes a callback's last parameter named ... for any number", () => {
    const types = [
      t.named(
        "Handler",
        t.callback([
          ["id", t.string],
          ["...", t.boolean],
        ]),
      ),
    ];
    const written = (language) => outlineApi({}, { types, language }).types[0].type;
    expect(written("lua")).toBe("fun(id: string, ...: boolean)");
    expect(written("javascript")).toBe("(id: string, ...values: boolean[]) => void");
  });

  test("refuses what it would describe wrongly", () => {
    const types = [t.named("Id", t.string), t.named("Id", t.integer)];
    const cyclic = { self: {} };
    cyclic.self = cyclic;
    expect(() => outlineApi({}, { types })).toThrow('two different types are named "Id"');
    expect(() => outlineApi(api, { descriptions: { mpa: "" } })).toThrow('"mpa", which is not in');
    expect(() => outlineApi(api, { language: "perl" })).toThrow('but is "perl"');
    expect(() => outlineApi(cyclic)).toThrow("nested over 32 deep");
  });
});

describe("luaDefinitions", () => {
  function languageServerProblems(files) {
    const folder = folderOf(files);
    const report = join(folder, "report.json");
    const scratch = folderOf({});
    spawnSync("lua-language-server", [
      `--check=${folder}`,
      "--check_format=json",
      `--check_out_path=${report}`,
      `--logpath=${scratch}`,
      `--metapath=${scratch}`,
    ]);
    return Object.entries(JSON.parse(readFileSync(report, "utf8")))
      .flatMap(([file, problems]) =>
        problems.map(({ range, code }) => `${basename(file)}:${range.start.line + 1} ${code}`),
      )
      .sort();
  }

  test("extends a standard library without replacing it", () => {
    expect(luaDefinitions({ string: { trim: () => "" } })).not.toContain("string = {}");
  });

  test("lets no description start an annotation", () => {
    for (const text of texts) {
      expect(luaDefinitions(apiFullOf(text))).not.toMatch(/^---(\s+@|\s*\|)|\r/m);
    }
  });

  test.skipIf(!isInstalled("lua5.4"))("defines odd names exactly, and runs nothing else", () => {
    const checks = texts.map((text) => {
      const name = `string.char(${[...Buffer.from(text)].join(",")})`;
      const source = Buffer.from(luaDefinitions(apiFullOf(text))).toString("hex");
      return `check(${name}, "${source}")`;
    });
    const input = `
      local function check(name, hex)
        local source = hex:gsub("..", function(byte) return string.char(tonumber(byte, 16)) end)
        local env = {}
        env._G = env
        assert(load(source, "definitions", "t", env))()
        print(type(env[name]), type(env.functions[name]), env.constants[name] == name)
      end
      ${checks.join("\n")}`;
    const { stdout, stderr } = spawnSync("lua5.4", ["-"], { input, encoding: "utf8" });
    expect(stderr).toBe("");
    expect(stdout).toBe("function\tfunction\ttrue\n".repeat(texts.length));
  });

  describe.skipIf(!isInstalled("lua-language-server"))("in the language server", () => {
    test("passes right calls and reports wrong ones", () => {
      const script = `events.on("saved", function(e) log.info(e.path, version) end)
        events.on("saved", function(e) log.info(e.code) end)
        events.on("svaed", function() end)
        map.plaec()
        map.place({ x = 1 })
        map.tags(map.place({ x = 1, y = 2 }, { colour = "red" }))
        log.info(map.search.near("pond").x)`;
      expect(languageServerProblems({ "api.lua": luaDefinitions(api), "s.lua": script })).toEqual([
        "s.lua:2 undefined-field",
        "s.lua:3 param-type-mismatch",
        "s.lua:4 undefined-field",
        "s.lua:5 missing-fields",
      ]);
    });

    test.each(oddTexts)("reads every annotation with %j in it", (text) => {
      // A meta file has its problems hidden. These two are what any file of stubs has.
      const header = "---@diagnostic disable: missing-return, duplicate-set-field";
      const definitions = luaDefinitions(apiFullOf(text)).replace("---@meta", header);
      expect(languageServerProblems({ "api.lua": definitions })).toEqual([]);
    });
  });
});

describe("typeScriptDefinitions", () => {
  function compilerProblems(files, lib = ["lib.es2023.d.ts"]) {
    const folder = folderOf(files);
    const roots = Object.keys(files).map((name) => join(folder, name));
    const options = { strict: true, checkJs: true, noEmit: true, lib, types: [] };
    const program = ts.createProgram(roots, { ...options, skipDefaultLibCheck: true });
    return ts.getPreEmitDiagnostics(program).map(({ file, start, code }) => {
      const { line } = file.getLineAndCharacterOfPosition(start);
      return `${basename(file.fileName)}:${line + 1} TS${code}`;
    });
  }

  test("passes right calls and reports wrong ones", () => {
    const script = `events.on("saved", (e) => console.log(e.path.length, version.length));
      events.on("saved", (e) => log.info(e.code));
      map.place({ x: 1 });
      map.search.near("pond").then(([point, distance]) => map.tags(point?.x ?? distance));
      map.tags(Math.clamp(1, 2, 3), "a");`;
    const definitions = typeScriptDefinitions({ ...api, Math: { clamp: () => 0 } });
    expect(compilerProblems({ "api.d.ts": definitions, "s.js": script })).toEqual([
      "s.js:2 TS2339",
      "s.js:3 TS2345",
      "s.js:5 TS2345",
    ]);
  });

  test("loads beside the DOM's types", () => {
    const lib = ["lib.es2023.d.ts", "lib.dom.d.ts"];
    expect(compilerProblems({ "api.d.ts": typeScriptDefinitions(api) }, lib)).toEqual([]);
  });

  test("keeps odd names and descriptions as text", () => {
    const files = {};
    [...new Set(texts)].forEach((text, index) => {
      const { functions, constants, ...globals } = apiFullOf(text);
      const name = JSON.stringify(text);
      const namespaces = { [`f${index}`]: functions, [`c${index}`]: constants };
      files[`api${index}.d.ts`] = typeScriptDefinitions({ ...globals, ...namespaces });
      files[`use${index}.js`] = `f${index}[${name}](); c${index}[${name}].length;`;
    });
    expect(compilerProblems(files)).toEqual([]);
  });
});

describe("markdownReference", () => {
  const render = (page) => new MarkdownIt({ html: true }).render(page);

  test("documents functions, their terms, overloads and types", () => {
    const page = render(markdownReference(api, { title: "Map API" }));
    expect(page).toContain("<h1>Map API</h1>");
    expect(page).toContain("map.place(at: Point, style?: MapPlaceStyle): integer\n</code>");
    expect(page).toContain("Needs the capability <code>map.write</code>.");
    expect(page).toContain("<td><code>Point</code></td>\n<td>Where it goes.</td>");
    expect(page).toContain("events.on(name: &quot;saved&quot;, handler: fun(event: Saved))");
    expect(page).toContain("<td>A CSS colour.</td>");
    expect(markdownReference(api, { language: "javascript" })).toContain("...ids: number[]");
  });

  test("has the same structure whatever the names and descriptions", () => {
    const structureOf = (text) =>
      render(markdownReference(apiFullOf(text), { title: text }))
        .match(/<[^>]*>/g)
        .filter((tag) => !/^<\/?(p|code)\b/.test(tag))
        .join("");
    for (const text of texts.filter((text) => /[^\s\0]/.test(text))) {
      expect(structureOf(text), JSON.stringify(text)).toBe(structureOf("plain"));
    }
  });

  test("shows a description's characters as they are", () => {
    const description = "1. a*b* <i> &lt; [c](d) snake_case _e_ \\ @f `g|*h*`";
    const page = render(markdownReference({ x: 1 }, { descriptions: { x: description } }));
    expect(page).toContain(
      "<p>1. a*b* &lt;i&gt; &amp;lt; [c](d) snake_case _e_ \\ @f <code>g|*h*</code></p>",
    );
  });
});
