import { join } from "node:path";
import { parseConfig, readConfig } from "@tidelock/host-tilde";
import { expect, test } from "vitest";
import { folderOf } from "./setup.js";

test("the defaults are Tilde's, and other tables are not looked at", () => {
  expect(parseConfig("[mail]\nenabled = 3\nid = 9223372036854775807")).toEqual({
    enabled: true,
    max_instructions: 10_000_000,
    write_definitions: false,
  });
});

test("a file with a BOM and CRLF reads like any other", async () => {
  const folder = folderOf({ "c.toml": "\ufeff[scripting]\r\nmax_instructions = 5_000\r\n" });
  expect(await readConfig(join(folder, "c.toml"))).toMatchObject({ max_instructions: 5000 });
});

test.each([
  ["[scripting]\nenable = true", /config.toml: \[scripting\] has no key "enable"; its keys are/],
  ['[scripting]\nenabled = "false"', /scripting.enabled must be true or false, but is "false"/],
  ["[scripting]\nwrite_definitions = 1", /scripting.write_definitions must be true or false/],
  ["[scripting]\nmax_instructions = 0", /scripting.max_instructions must be a whole number/],
  ["[scripting]\nmax_instructions = 1.5", /max_instructions .* but is 1.5/],
  ["[scripting]\nmax_instructions = inf", /max_instructions/],
  ["[[scripting]]", /scripting must be a table, but is an array/],
  ["scripting = false", /scripting must be a table, but is false/],
  ["[scripting]\nenabled = ", /^config.toml:2: /],
])("%j is refused", (text, message) => {
  expect(() => parseConfig(text)).toThrow(message);
});

test("a file that cannot be read is named", async () => {
  const folder = folderOf({ "wide.toml": Buffer.from("\ufeff[scripting]", "utf16le") });
  await expect(readConfig(join(folder, "wide.toml"))).rejects.toThrow(/wide.toml: it is not UTF-8/);
  await expect(readConfig(join(folder, "none.toml"))).rejects.toThrow(/none.toml: ENOENT/);
});
