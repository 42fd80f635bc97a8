import {
  bodyStart,
  findAll,
  only,
  print,
  replace,
  type List,
  type Module,
} from "@tidelock/wasm-rewriter";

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

/** Runs `before` and `after` around each of a function's calls that `chooses` picks. */
export type CallWrapper = (
  func: List,
  chooses: (call: List) => boolean,
  code: { before?: List; after: List },
) => void;

export function callWrapper(module: Module): CallWrapper {
  const all = [...module.all("func"), ...module.all("import").map((entry) => entry[3] as List)];
  const declared = new Map(all.map((func) => [func[1], func]));
  const isCall = (node: List): boolean => node[0] === "call" || node[0] === "call_indirect";

  return (func, chooses, { before = ["nop"], after }) => {
    for (const call of findAll(func, (node) => isCall(node) && chooses(node))) {
      const type = typesOf(module, call[0] === "call" ? declared.get(call[1])! : call).result;
      const [first, last] = [structuredClone(before), structuredClone(after)];
      if (type === undefined) {
        replace(call, ["block", first, [...call], last]);
        continue;
      }
      const held = `$held_${type}`;
      if (!func.some((part) => part[0] === "local" && part[1] === held)) {
        func.splice(bodyStart(func), 0, ["local", held, type]);
      }
      const hold = ["local.set", held, [...call]];
      replace(call, ["block", ["result", type], first, hold, last, ["local.get", held]]);
    }
  };
}
