// An example shows a result as `console.log(x); // result`, or as `// => result` on the next line.
import ts from "typescript";

const comment = /^;?(?: *\/\/ (?:=> )?|\s*\/\/ => )(.*)/;

// `format` is what the console prints, and `inspect` the same with strings in quotes.
const recorder = `
import { appendFileSync as $append } from "node:fs";
import * as $util from "node:util";
const $record = (index) => (...values) => {
  const options = { depth: null, breakLength: Infinity };
  const quoted = values.map((value) => $util.inspect(value, options)).join(" ");
  const plain = $util.formatWithOptions(options, ...values);
  $append(process.argv[2], JSON.stringify([index, quoted, plain]) + "\\n");
};`;

/** The example as JavaScript that records what it prints to the file named by its argument. */
export function instrument(code) {
  const source = ts.createSourceFile("example.ts", code, ts.ScriptTarget.Latest);
  const calls = [];
  (function visit(node) {
    if (ts.isCallExpression(node) && node.expression.getText(source) === "console.log") {
      const shown = comment.exec(code.slice(node.end))?.[1];
      if (shown) calls.push({ callee: node.expression, shown });
    }
    ts.forEachChild(node, visit);
  })(source);
  const edited = calls.reduceRight(
    (text, { callee }, index) =>
      `${text.slice(0, callee.getStart(source))}$record(${index})${text.slice(callee.end)}`,
    code,
  );
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext };
  const program = ts.transpileModule(recorder + edited, { compilerOptions }).outputText;
  return { program, shown: calls.map(({ shown }) => shown) };
}

const normalise = (text) =>
  text
    .replaceAll('"', "'")
    .replace(/\s+/g, " ")
    .replace(/([[{]) | ([\]}])/g, "$1$2");

/** Quotes and the spaces inside brackets may differ, and `…` stands for anything. */
function matches(shown, printed) {
  const parts = normalise(shown).split("…");
  const pattern = parts.map((part) => part.replace(/[^\w\s]/g, "\\$&")).join(".*");
  return new RegExp(`^${pattern}$`).test(normalise(printed));
}

/** The results that an example shows and did not print. A line in a loop shows its first. */
export function wrongResults(shown, log) {
  const records = log
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return shown.flatMap((text, index) => {
    const [, ...forms] = records.find(([recorded]) => recorded === index) ?? [];
    return forms.some((form) => matches(text, form)) ? [] : [{ shown: text, printed: forms[0] }];
  });
}
