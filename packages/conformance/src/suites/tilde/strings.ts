import type { TildeCase } from "./case.js";

/** A case whose script prints each expression on a line of its own. */
function prints(id: string, behaviour: string, rows: Record<string, string>): TildeCase {
  const lines = Object.keys(rows).map((expression) => `print(${expression})`);
  const log = Object.values(rows).map((text) => `Lua: ${text}`);
  return { id: `strings/${id}`, behaviour, files: { "init.lua": lines.join("\n") }, log };
}

export const stringCases: readonly TildeCase[] = [
  prints("length", "Lengths count UTF-16 units.", {
    '#"é", #"😀", #"héllo", #"plain"': "1 2 5 5",
    '("日本語"):len(), string.len("a😀"), rawlen("é")': "3 3 1",
    '#("é" .. "😀"), #table.concat({ "é", "é" }, "—"), #("é"):rep(1000)': "3 3 1000",
  }),
  prints("positions", "sub, byte, char and reverse work on UTF-16 units.", {
    '("héllo"):sub(1, 2), ("héllo"):sub(-4), ("a😀b"):sub(2, 3)': "hé éllo 😀",
    '("é😀"):byte(1, -1)': "233 55357 56832",
    "string.char(233, 0x65e5, 0xd83d, 0xde00), (pcall(string.char, 0x10000))": "é日😀 false",
    '("héllo"):reverse(), ("😀"):reverse():byte(1, 2)': "olléh 56832 55357",
  }),
  prints("halves", "Two halves of a surrogate pair join into the same string again.", {
    '("😀"):sub(1, 1) .. ("😀"):sub(2) == "😀"': "true",
    '({ ["😀"] = "found" })[string.char(0xd83d) .. string.char(0xde00)]': "found",
    '"😀" < "\\u{FF21}"': "true",
  }),
  prints("escapes", "An escape in a literal names a character, not a byte.", {
    '"\\233" == "é", "\\xE9" == "é", "\\u{1F600}" == "😀"': "true true true",
    '#[[\\233]], #"\\\\233", load([[return "\\233"]])() == "é"': "4 4 true",
  }),
  prints("patterns", "Patterns match and report UTF-16 units.", {
    '("héllo"):find("l")': "3 3",
    '("😀é!"):find("é", 2, true)': "3 3",
    '("héllo"):match("^h(.)()")': "é 3",
    '("día"):gsub(".", "%0-")': "d-í-a- 3",
    '("ça và"):gsub("[à-ç]", { ["ç"] = "c", ["à"] = "a" })': "ca va 2",
    '("«a» «é»"):gmatch("%b«»")(), ("ééé"):match("é+")': "«a» ééé",
  }),
  prints("format", "Widths, precisions and %c in string.format count UTF-16 units.", {
    '("[%-3s|%4s|%.2s|%c]"):format("é", "😀", "héllo", 0x65e5)': "[é  |  😀|hé|日]",
  }),
  {
    id: "strings/crossing",
    behaviour: "Text from the program has the same units, and goes back unchanged.",
    files: {
      "init.lua": `
        events.on("message", function(e)
          print(#e.subject, e.subject == "é😀", mail.echo(e.subject) == "é😀", e.subject)
        end)`,
    },
    steps: [{ emit: "message", subject: "é😀" }],
    log: ["Lua: 3 true true é😀"],
  },
  {
    id: "strings/budget",
    behaviour: "A library call on text beyond ASCII does not spend an instruction per character.",
    config: "[scripting]\nmax_instructions = 5000",
    files: {
      "init.lua": `
        local text = ("é "):rep(50000)
        print(#text, #text:reverse(), text:find("é $"), select(2, text:gsub("%s", "_")))`,
    },
    log: ["Lua: 100000 100000 99999 50000"],
  },
];
