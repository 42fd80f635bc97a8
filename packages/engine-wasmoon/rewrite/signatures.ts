import { only, print, type List, type Module } from "@tidelock/wasm-rewriter";

/** The parameter and result types of a function, an import's function or a `call_indirect`. */
export function typesOf(module: Module, node: List): { params: string[]; result?: string } {
  const reference = node.find((part) => part[0] === "type") as List | undefined;
  const named = module.all("type").filter((type) => type[1] === reference?.[1]);
  const declaration = reference ? (only(named, `type ${print(reference)}`)[2] as List) : node;
  const listed = (kind: string): string[] =>
    (declaration.filter((part) => part[0] === kind) as string[][])
      .flatMap((part) => part.slice(1))
      .filter((word) => !word.startsWith("$"));
  return { params: listed("param"), result: listed("result")[0] };
}

export function signatureOf(module: Module, node: List): string {
  return JSON.stringify(typesOf(module, node));
}

/** Every function and imported function, by `$name`. */
export function declarations(module: Module): Map<string, List> {
  const all = [...module.all("func"), ...module.all("import").map((entry) => entry[3] as List)];
  return new Map(all.map((func) => [func[1] as string, func]));
}
