import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { openStore, readSharedFile } from "@tidelock/host-sideporch";
import Sqlite from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { ada, engine, printed, scratchFolder, startHost } from "./support.js";

function open(directory = scratchFolder(), env = {}) {
  const store = openStore(directory, { env });
  onTestFinished(() => store.close());
  return store;
}

test("adds a version only when the source changes, and restores by saving anew", async () => {
  const { scripts } = open();
  const { id, name } = await scripts.create({
    name: ` ${"n".repeat(90)}`,
    source: "a\0b",
    savedBy: "ada",
  });
  await scripts.update(id, { source: "a\0b" });
  await scripts.update(id, { source: "c" });
  await scripts.restore(id, scripts.history(id)[1]!.id);
  expect(name).toBe("n".repeat(80));
  expect(scripts.history(id)).toMatchObject([
    { source: "a\0b", saved_with: "restore" },
    { source: "c", saved_by: null },
    { source: "a\0b", saved_by: "ada", saved_with: "editor" },
  ]);
});

test("a refused save leaves nothing behind, and spoils no other", async () => {
  const { scripts } = open();
  const library = { kind: "library", name: "same", source: "" } as const;
  const drafts = [
    library,
    library,
    { ...library, name: "Bad Name" },
    { name: " ", source: "" },
    { name: "ok", source: "" },
  ];
  const results = await Promise.allSettled(drafts.map((draft) => scripts.create(draft)));
  expect(results.map((it) => it.status === "fulfilled")).toEqual([true, false, false, false, true]);
  expect(scripts.list().map((it) => it.name)).toEqual(["same", "ok"]);
});

test("refuses a newer database and files that are not its own, and leaves them alone", async () => {
  const [newer, foreign, garbage] = [scratchFolder(), scratchFolder(), scratchFolder()] as const;
  await openStore(newer).close();
  new Sqlite(join(newer, "automations.db")).exec("PRAGMA user_version = 99");
  new Sqlite(join(foreign, "automations.db")).exec("CREATE TABLE other (x)");
  writeFileSync(join(garbage, "automations.db"), "not a database");
  expect(() => openStore(newer)).toThrow(/schema version 99.*Upgrade/);
  expect(() => openStore(foreign)).toThrow("another program's database");
  expect(() => openStore(garbage)).toThrow("file is not a database");
  expect(readFileSync(join(garbage, "automations.db"), "utf8")).toBe("not a database");
});

test("killing the process loses no acknowledged write", async () => {
  const directory = scratchFolder();
  const program = `
    import { createHost, MemoryChat } from "${new URL("../dist/index.js", import.meta.url)}";
    const chat = new MemoryChat({ onEvent: ({ message }) => {
      if (message.author.kind !== "automation") return;
      console.log(message.text);
      chat.say({ kind: "bot", name: "Feed" }, "general", String(Number(message.text) + 1));
    } });
    const host = await createHost({ engine: "${engine}", directory: process.argv[1], chat });
    await host.store.scripts.create({ name: "Writer", source: \`sideporch.post("general", 0)
      sideporch.on_message(function(m) sideporch.set(m.text, "a\\\\0b") sideporch.post("general", m.text) end)\` });`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", program, directory]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const exited = once(child, "exit");
  const acknowledged = [];
  for await (const line of createInterface({ input: child.stdout })) {
    if (line !== "0" && acknowledged.push(line) === 300) child.kill("SIGKILL");
  }
  await exited;
  const data = open(directory).scripts.data(1);
  expect(acknowledged.length).toBeGreaterThanOrEqual(300);
  expect(acknowledged.filter((key) => data.get(key) !== "a\0b")).toEqual([]);
  await startHost({ directory });
});

test("a backup taken under writes is one moment's state", async () => {
  const { host, chat, add, scripts } = await startHost();
  const id = await add(`sideporch.on_message(function(m) sideporch.set(m.text, "") end)`);
  for (let i = 0; i < 2000; i++) chat.say(ada, "general", String(i));
  await expect
    .poll(() => scripts.data(id).size, { interval: 1, timeout: 30_000 })
    .toBeGreaterThan(0);
  const target = join(scratchFolder(), "it's here");
  await host.store.backup(target);
  await expect(host.store.backup(target)).rejects.toThrow("is not empty");
  const keys = [...open(target).scripts.data(id).keys()].map(Number).sort((a, b) => a - b);
  expect(keys[0]).toBe(0);
  expect(keys).toEqual(keys.map((_, i) => i));
});

describe("secrets", () => {
  test("are encrypted with a key that only its owner can read", async () => {
    const directory = scratchFolder();
    await open(directory).secrets.set("TOKEN", "very plain text");
    for (const file of readdirSync(directory)) {
      expect(readFileSync(join(directory, file)).includes("very plain text")).toBe(false);
      expect([file, statSync(join(directory, file)).mode & 0o777]).toEqual([file, 0o600]);
    }
    const store = open(directory, { SIDEPORCH_SECRET_TOKEN: "outside" });
    expect(store.secrets.list()).toEqual([
      { name: "TOKEN", source: "environment", readable: true },
    ]);
    expect(await printed(`print(sideporch.secret("TOKEN") == "out" .. "side")`, { store })).toEqual(
      ["true"],
    );
  });

  test("outlive a restore without their key, and open when it turns up", async () => {
    const [original, copy] = [scratchFolder(), scratchFolder()];
    const first = open(original);
    await first.secrets.set("OLD", "old value");
    await first.backup(copy, { withoutKey: true });
    const { secrets } = open(copy);
    await secrets.set("NEW", "new value");
    expect(secrets.list()).toMatchObject([{ readable: true }, { name: "OLD", readable: false }]);
    appendFileSync(join(copy, "secret.key"), readFileSync(join(original, "secret.key")));
    expect(secrets.list()).toMatchObject([{ readable: true }, { readable: true }]);
  });
});

describe("shareable files", () => {
  const automation = { kind: "automation", name: "Bot", source: "require('a')" };
  const library = { kind: "library", name: "a", source: "" };
  const fileOf = (items: object[], rest = {}) =>
    JSON.stringify({ format: "sideporch-automations", version: 1, items, ...rest });

  test("carry a script with its libraries, and none of the server's values", async () => {
    const [from, to] = [open(), open()];
    const { id, webhookToken } = await from.scripts.create({
      name: "Bot",
      source: `require "a" sideporch.secret('KEY') -- require("unused")\nprint("require('unused')") require("gone")`,
      settings: [{ name: "greeting", type: "string", default: "hi" }],
      settingValues: { greeting: "private words" },
    });
    for (const [name, source] of Object.entries({
      a: "require[[b]]",
      b: "require('a')",
      unused: "",
    })) {
      await from.scripts.create({ kind: "library", name, source });
    }
    const file = from.export([id], { author: "Ada" });
    expect(file.items).toMatchObject([
      { name: "a" },
      { name: "b" },
      { secrets: ["KEY"], requires: ["a", "gone"] },
    ]);
    expect(JSON.stringify(file)).not.toMatch(new RegExp(`private words|${webhookToken}`));
    const result = await to.import(`\uFEFF${JSON.stringify(file)}`);
    expect(result).toMatchObject({ missingSecrets: ["KEY"], missingLibraries: ["gone"] });
    expect(to.scripts.get(3).enabled).toBe(false);
    expect(to.export([3], { author: "Ada" })).toEqual(file);
  });

  test("skip, replace or copy when a name is taken", async () => {
    const store = open();
    const old = await store.scripts.create({ name: "Bot", source: "-- mine" });
    const names = [];
    for (const onClash of [undefined, "copy", "copy", "replace"] as const) {
      const { items } = await store.import(fileOf([automation]), { onClash });
      names.push(`${items[0]!.outcome} ${items[0]!.name}`);
    }
    expect(names).toEqual([
      "skipped Bot",
      "copied Bot (imported)",
      "copied Bot (imported 2)",
      "replaced Bot",
    ]);
    expect(store.scripts.get(old.id)).toMatchObject({
      ...automation,
      enabled: false,
      webhookToken: old.webhookToken,
    });
    expect(store.scripts.history(old.id)).toHaveLength(2);
  });

  test("may have nulls and unknown fields", () => {
    const settings = [{ name: "on", type: "boolean", label: null, default: null }];
    const file = readSharedFile(
      fileOf([{ ...automation, description: null, settings, extra: 1 }], { author: null, more: 2 }),
    );
    expect(file.items).toEqual([
      { ...automation, secrets: [], requires: ["a"], settings: [{ name: "on", type: "boolean" }] },
    ]);
  });

  test.each([
    [fileOf([automation], { version: 2 }), "reads version 1, not 2"],
    [fileOf([automation], { format: "other" }), "not a file of Sideporch automations"],
    [fileOf([]), "there are no items"],
    [fileOf(Array(101).fill(automation)), "at most 100 items"],
    [fileOf([automation, { ...library, kind: "theme" }]), "items[1].kind"],
    [fileOf([library, library]), "a library is in the file twice"],
    [fileOf([automation, { ...library, name: "A" }]), "items[1].name"],
    [fileOf([{ ...library, source: "é".repeat(50_001) }]), "under 100 kB"],
    [
      fileOf([{ ...automation, settings: [{ name: "n", type: "number", default: "1" }] }]),
      "does not fit",
    ],
    [fileOf([automation], { description: "x".repeat(2 ** 21) }), "larger than 2 MB"],
    [Buffer.from(`\uFEFF${fileOf([automation])}`, "utf16le"), "save it as UTF-8"],
    ["{", "not JSON"],
  ])("are refused whole (%#)", async (file, message) => {
    const store = open();
    await expect(store.import(file)).rejects.toThrow(message);
    expect(store.scripts.list()).toEqual([]);
  });
});
