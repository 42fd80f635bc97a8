import binaryen from "binaryen";
import { expect, findAll, only, parse, print, type List, type Node } from "./tree.js";

const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt } =
  binaryen.Features as unknown as Record<string, number>;
const features = BulkMemory! | BulkMemoryOpt! | MutableGlobals! | NontrappingFPToInt! | SignExt!;

const STOCK_PREFIX = "$stock.";

const headerParts = new Set(["type", "export", "param", "result", "local"]);

/** A module opened for editing. Binaryen decodes, validates, optimises and encodes it. */
export class Module {
  /** The module's top-level entries: imports, globals, functions, exports and so on. */
  fields: List[];

  constructor(binary: Uint8Array) {
    const decoded = binaryen.readBinary(binary);
    decoded.setFeatures(features);
    this.fields = (parse(decoded.emitText())[0] as List).slice(1) as List[];
    decoded.dispose();
  }

  all(kind: string): List[] {
    return this.fields.filter((field) => field[0] === kind);
  }

  /** The function with this `$name`. */
  func(name: string): List {
    const named = this.all("func").filter((func) => func[1] === name);
    return only(named, `function ${name}`);
  }

  /** The `$name` of what is exported as `exportName`. */
  exported(exportName: string): string {
    const entries = this.all("export").filter((entry) => entry[1] === `"${exportName}"`);
    return (only(entries, `export ${exportName}`)[2] as List)[1] as string;
  }

  /** The `$name` of what is imported as `importName`. */
  imported(importName: string): string {
    const entries = this.all("import").filter((entry) => entry[2] === `"${importName}"`);
    return (only(entries, `import ${importName}`)[3] as List)[1] as string;
  }

  /** The `$name`s in the function table, by index. */
  get table(): (string | undefined)[] {
    const segment = only(this.all("elem"), "element segment");
    const start = segment.findIndex((part) => typeof part !== "string");
    const offset = Number((segment[start] as List)[1]);
    return [...Array<undefined>(offset), ...(segment.slice(start + 1) as string[])];
  }

  /** Gives functions or globals new `$name`s everywhere. */
  rename(kind: "func" | "global", names: ReadonlyMap<string, string>): void {
    const renamed = (name: Node): Node => names.get(name as string) ?? name;
    const users = kind === "func" ? ["func", "call"] : ["global", "global.get", "global.set"];
    for (const node of findAll(this.fields, (n) => users.includes(n[0] as string))) {
      if (node[1] !== undefined) node[1] = renamed(node[1]);
    }
    if (kind === "global") return;
    for (const segment of this.all("elem")) {
      const start = segment.findIndex((part) => typeof part !== "string");
      segment.forEach((part, i) => i > start && (segment[i] = renamed(part)));
    }
  }

  /** A function's index in the table. One that is not there yet is added. */
  pointerTo(name: string): number {
    if (!this.table.includes(name)) {
      only(this.all("elem"), "element segment").push(name);
      const table = only(this.all("table"), "table");
      table.splice(2, Infinity, `${this.table.length}`, `${this.table.length}`, "funcref");
    }
    return this.table.indexOf(name);
  }

  /**
   * Adds top-level entries. A function replaces the function or import of the same name, and can
   * still call the function that was there as `$stock.name`.
   */
  add(entries: List): void {
    for (const name of callees(entries)) {
      if (name.startsWith(STOCK_PREFIX)) this.func(`$${name.slice(STOCK_PREFIX.length)}`)[1] = name;
    }
    for (const entry of entries as List[]) {
      // Binaryen would name it by its index, which is the name of some other function.
      if (entry[0] === "func" && entry[1]![0] === "export") {
        entry.splice(1, 0, `$export.${JSON.parse(entry[1]![1] as string) as string}`);
      }
      const isSame = (field: List): boolean => {
        const declared = field[0] === "import" ? (field[3] as List) : field;
        return entry[0] === "func" && declared[0] === "func" && declared[1] === entry[1];
      };
      this.fields = this.fields.filter((field) => !isSame(field));
      if (entry[0] === "import") this.fields.unshift(entry);
      else this.fields.push(entry);
    }
  }

  /** Validates and encodes the module, after `optimise` has had its turn. */
  toBinary(optimise: (module: binaryen.Module) => void): Uint8Array {
    const module = binaryen.parseText(`(module\n${this.fields.map(print).join("\n")})`);
    module.setFeatures(features);
    expect(module.validate(), "a valid module after rewriting");
    optimise(module);
    const binary = module.emitBinary();
    module.dispose();
    return binary;
  }
}

/** The index of a function's first instruction. New locals go in just before it. */
export function bodyStart(func: List): number {
  const start = func.findIndex(
    (part, i) => i > 1 && typeof part !== "string" && !headerParts.has(part[0] as string),
  );
  return start < 0 ? func.length : start;
}

/** The type that a function, block or loop gives, if any. */
export function resultType(node: List): string | undefined {
  return (node.find((part) => part[0] === "result") as List | undefined)?.[1] as string | undefined;
}

/** The `$name`s that `root` calls directly. */
export function callees(root: List): Set<string> {
  return new Set(findAll(root, (node) => node[0] === "call").map((call) => call[1] as string));
}
