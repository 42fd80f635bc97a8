import type { TildeCase } from "./case.js";

const options = { keybind: `print("built-in keys")` };

/** Both entry files as links to a dotfiles folder. */
const linked = {
  options,
  files: { "../dots/init.lua": `print("my init")`, "../dots/keybind.lua": `print("my keys")` },
  links: { "init.lua": "../dots/init.lua", "keybind.lua": "../dots/keybind.lua" },
};

function refused(id: string, behaviour: string, why: RegExp, setup: Partial<TildeCase>): TildeCase {
  const errors = ["keybind.lua", "init.lua"].map((name) => ({ name, message: why }));
  return { id: `links/${id}`, behaviour, ...linked, log: ["Lua: built-in keys"], errors, ...setup };
}

function withMode(mode: number): Partial<TildeCase> {
  return { modes: { "../dots/init.lua": mode, "../dots/keybind.lua": mode } };
}

const tryEach = (names: string): string => `
  for _, name in ipairs({ ${names} }) do
    local ok, problem = pcall(require, name)
    print(ok, problem:find("module '" .. name .. "' not found", 1, true) ~= nil)
  end`;

export const folderCases: readonly TildeCase[] = [
  {
    id: "require/dotted-name",
    behaviour: 'require("lib.util") runs lib/util.lua in the scripts folder, once.',
    files: {
      "lib/util.lua": `print("loading") return { answer = 42 }`,
      "init.lua": `print(require("lib.util").answer, require("lib.util") == require("lib.util"))`,
    },
    log: ["Lua: loading", "Lua: 42 true"],
  },
  {
    id: "require/stays-inside",
    behaviour: "No module name reaches outside the scripts folder.",
    files: {
      "../secret.lua": `print("leaked")`,
      "init.lua": `package.path = "../?.lua" ${tryEach(
        String.raw`"secret", "../secret", "..secret", "x/../../secret", "..\\secret", "/secret"`,
      )}`,
    },
    log: Array<string>(6).fill("Lua: false true"),
  },
  {
    id: "require/link-out",
    behaviour: "A module behind a link that leads out of the folder is not found.",
    files: {
      "../scripts-old/secret.lua": `print("leaked")`,
      "init.lua": tryEach(`"a", "b.secret"`),
    },
    links: { "a.lua": "../scripts-old/secret.lua", b: "../scripts-old" },
    log: ["Lua: false true", "Lua: false true"],
  },
  {
    id: "require/link-within",
    behaviour: "A link that stays inside the folder is followed, also if the folder is a link.",
    files: { "lib/real.lua": `return "found"`, "init.lua": `print(require("alias"))` },
    links: { "alias.lua": "lib/real.lua", "../linked": "scripts" },
    folder: "../linked",
    log: ["Lua: found"],
  },
  {
    id: "links/followed",
    behaviour: "init.lua and keybind.lua may be links to files that only the user can write.",
    ...linked,
    log: ["Lua: my keys", "Lua: my init"],
  },
  refused(
    "group-writable",
    "A link to a file that the group can write is not run, and the built-in keybind.lua is.",
    /written by group or others/,
    withMode(0o664),
  ),
  refused(
    "world-writable",
    "A link to a file that others can write is not run.",
    /written by group or others/,
    withMode(0o646),
  ),
  refused("other-owner", "A link to another user's file is not run.", /another user/, {
    options: { ...options, system: { userId: (process.getuid?.() ?? 0) + 1 } },
  }),
  refused("not-a-file", "A link to anything but a regular file is not run.", /not a regular file/, {
    links: { "init.lua": "../dots", "keybind.lua": "../dots" },
  }),
  refused("windows", "On Windows a link is not followed.", /Windows/, {
    options: { ...options, system: { platform: "win32" } },
  }),
  refused(
    "dangling",
    "A link that leads nowhere is reported, and not written through.",
    /missing/,
    {
      files: {},
      links: { "init.lua": "../a.lua", "keybind.lua": "../b.lua" },
      leaves: { "../a.lua": undefined, "../b.lua": undefined },
    },
  ),
  {
    id: "links/published",
    behaviour: "Scripts hear of a refused link as a script_error.",
    ...linked,
    ...withMode(0o666),
    files: {
      ...linked.files,
      "init.lua": `events.on("script_error", function(e) print(e.name) end)`,
    },
    links: { "keybind.lua": "../dots/keybind.lua" },
    log: ["Lua: built-in keys", "Lua: keybind.lua"],
    errors: [{ name: "keybind.lua" }],
  },
  {
    id: "files/written-when-missing",
    behaviour: "A missing init.lua and keybind.lua are written, and nothing else is.",
    options,
    files: {},
    log: ["Lua: built-in keys"],
    leaves: { "keybind.lua": options.keybind, "init.lua": /^--/ },
    listing: ["init.lua", "keybind.lua"],
  },
  {
    id: "files/kept-when-present",
    behaviour: "An existing init.lua or keybind.lua is run and left as it is, whatever its mode.",
    options,
    files: { "init.lua": `print("mine")`, "keybind.lua": "" },
    modes: { "init.lua": 0o666 },
    log: ["Lua: mine"],
    leaves: { "init.lua": `print("mine")`, "keybind.lua": "" },
  },
];
