import type { TildeCase } from "./case.js";

const overCap = (count: number): string =>
  `Lua: false string.rep: a result of ${count} characters exceeds the script string cap of 16777216 characters`;

export const libraryCases: readonly TildeCase[] = [
  {
    id: "libraries/opened",
    behaviour: "The libraries are base, string, table, math, coroutine and package, and no other.",
    files: {
      "init.lua": `
        local host = { events = 1, commands = 1, keys = 1, log = 1, jobs = 1, timers = 1, mail = 1 }
        local names = {}
        for name, value in pairs(_G) do
          if type(value) == "table" and not host[name] then names[#names + 1] = name end
        end
        table.sort(names)
        print(table.concat(names, " "))
        print(load("return 1")(), ("a"):upper(), math.max(1, 2), type(coroutine.running()))
        package.preload.made = function() return "preloaded" end
        print(require("made"), package.loaded.made, require("string") == string)`,
    },
    log: [
      "Lua: _G coroutine math package string table",
      "Lua: 1 A 2 thread",
      "Lua: preloaded preloaded true",
    ],
  },
  {
    id: "libraries/no-system",
    behaviour: "A script has no io, os or debug, as globals or through require.",
    files: {
      "init.lua": `
        for _, name in ipairs({ "io", "os", "debug", "utf8" }) do
          print(_G[name], package.loaded[name], (pcall(require, name)))
        end`,
    },
    log: Array<string>(4).fill("Lua: nil nil false"),
  },
  {
    id: "libraries/no-file-loading",
    behaviour: "dofile, loadfile and rawset are nil.",
    files: { "init.lua": `print(dofile, loadfile, rawset, type(rawget))` },
    log: ["Lua: nil nil nil function"],
  },
  {
    id: "libraries/no-new-coroutines",
    behaviour: "coroutine.create, coroutine.wrap and coroutine.resume are nil.",
    files: { "init.lua": `print(coroutine.create, coroutine.wrap, coroutine.resume)` },
    log: ["Lua: nil nil nil"],
  },
  {
    id: "libraries/no-search-paths",
    behaviour: "package has no path, cpath, searchpath or loadlib.",
    files: {
      "init.lua": `print(package.path, package.cpath, package.searchpath, package.loadlib)`,
    },
    log: ["Lua: nil nil nil nil"],
  },
  {
    id: "libraries/no-sleep",
    behaviour: "Nothing sleeps or waits; jobs and timers run things later.",
    files: {
      "init.lua": `
        timers.after(0.02, function() print("timer") end)
        jobs.add(function() print("job") end)
        print(sleep, wait, timers.sleep, timers.wait, (pcall(coroutine.yield)))`,
    },
    steps: [{ untilLogged: "Lua: timer" }],
    log: ["Lua: nil nil nil nil false", "Lua: job", "Lua: timer"],
  },
  {
    id: "print/log",
    behaviour: "print writes to the log, as the log module does at its four levels.",
    files: {
      "init.lua": `print("a", 1, nil) log.debug("b") log.info("c") log.warn("d", 2) log.error("e")`,
    },
    log: ["Lua: a 1 nil", "[debug] Lua: b", "Lua: c", "[warn] Lua: d 2", "[error] Lua: e"],
  },
  {
    id: "print/documented-lines",
    behaviour: "The two lines that Tilde invites users to try give its documented output.",
    files: {
      "init.lua": `
        print(io, os, debug, dofile, loadfile, rawset)
        print(pcall(function() return string.rep("x", 100000000) end))`,
    },
    log: ["Lua: nil nil nil nil nil nil", overCap(100_000_000)],
  },
  {
    id: "rep/boundary",
    behaviour: "string.rep makes 16,777,216 characters, and one more is a catchable error.",
    files: {
      "init.lua": `
        print(#string.rep(("x"):rep(4096), 4096))
        print(pcall(string.rep, "x", 16777217))`,
    },
    log: ["Lua: 16777216", overCap(16_777_217)],
  },
  {
    id: "rep/other-forms",
    behaviour: "The cap holds for the method, counts separators, and cannot be overflowed.",
    files: {
      "init.lua": `
        print(pcall(function() return ("x"):rep(20000000) end))
        print(pcall(string.rep, "x", 6000000, ", "))
        print(pcall(string.rep, "", 16777218, "-"))
        print(pcall(string.rep, "abcd", 1 << 30))
        print(pcall(string.rep, 12, "9000000"))
        print(#string.rep("", math.maxinteger), ("ab"):rep(2, "-"), #("x"):rep(-1))`,
    },
    log: [...[2e7, 17_999_998, 16_777_217, 2 ** 32, 18e6].map(overCap), "Lua: 0 ab-ab 0"],
  },
  {
    id: "rep/counts-units",
    behaviour: "The cap counts UTF-16 units, not bytes.",
    files: {
      "init.lua": `
        print((pcall(string.rep, ("é"):rep(3000), 3000)))
        print(pcall(string.rep, "😀", 8388609))`,
    },
    log: ["Lua: true", overCap(16_777_218)],
  },
];
