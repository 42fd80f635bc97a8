import { parse, tokenizer, type AnyNode, type Node, type Program } from "acorn";
import { ancestor } from "acorn-walk";

const syntax = { ecmaVersion: 2022 } as const;

const loops = ["ForStatement", "ForInStatement", "WhileStatement", "DoWhileStatement"];

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Edits one of Fengari's modules. An edit that does not find what it expects fails the build. */
export class ModuleEditor {
  readonly #name: string;
  #code: string;
  #tree: Program;

  constructor(name: string, code: string) {
    this.#name = name;
    this.#code = code;
    this.#tree = parse(code, syntax);
  }

  get code(): string {
    return this.#code;
  }

  /** Replaces the one run of tokens in a declaration that equals `before`. `$&` stands for it. */
  replace(declaration: string, before: string, after: string): this {
    const { start: offset, end: limit } = this.#declared(declaration);
    const wanted = tokensOf(before);
    const tokens = tokensOf(this.#code.slice(offset, limit));
    const edits = tokens.flatMap((first, at) => {
      if (!wanted.every(({ text }, i) => tokens[at + i]?.text === text)) return [];
      const start = offset + first.start;
      const end = offset + tokens[at + wanted.length - 1]!.end;
      return { start, end, text: after.replace("$&", () => this.#code.slice(start, end)) };
    });
    if (edits.length !== 1) this.#fail(`${declaration} has \`${before}\` ${edits.length} times`);
    return this.#apply(edits);
  }

  /** Gives a top-level constant a new value. */
  redefine(declaration: string, value: string): this {
    const { start, end } = this.#declared(declaration);
    return this.#apply([{ start, end, text: value }]);
  }

  /** Runs `statements` first in a function, or in a class's constructor. */
  prepend(declaration: string, statements: string): this {
    const node = this.#declared(declaration);
    const [member] = node.type === "ClassDeclaration" ? node.body.body : [];
    const owner = member?.type === "MethodDefinition" ? member.value : node;
    if (owner.type !== "FunctionExpression") this.#fail(`${declaration} is not a function`);
    const start = owner.body.start + 1;
    return this.#apply([{ start, end: start, text: statements }]);
  }

  /** Makes private declarations visible to other modules. */
  expose(...declarations: string[]): this {
    declarations.forEach((name) => this.#declared(name));
    const end = this.#code.length;
    const text = declarations.map((name) => `module.exports.${name} = ${name};`).join("\n");
    return this.#apply([{ start: end, end, text }]);
  }

  /** Replaces each node for which `rewrite` gives text. Such nodes must not nest. */
  rewriteAll(rewrite: (node: AnyNode, code: string) => string | undefined): this {
    const edits: Edit[] = [];
    const visit = (node: AnyNode): void => {
      const text = rewrite(node, this.#code.slice(node.start, node.end));
      if (text !== undefined) edits.push({ start: node.start, end: node.end, text });
    };
    ancestor(this.#tree, { ExpressionStatement: visit });
    this.#tree.body.filter((node) => node.type === "IfStatement").forEach(visit);
    return this.#apply(edits);
  }

  /** Runs `statement` on every turn of every loop outside the `exempt` declarations. */
  prependToLoops(statement: string, exempt: readonly string[]): this {
    const skipped: Node[] = exempt.map((name) => this.#declared(name));
    const edits: Edit[] = [];
    const visit = ({ body }: { body: Node }, _: unknown, ancestors: Node[]): void => {
      if (ancestors.some((node) => skipped.includes(node))) return;
      edits.push({ start: body.start, end: body.start, text: `{${statement}` });
      edits.push({ start: body.end, end: body.end, text: "}" });
    };
    ancestor(this.#tree, Object.fromEntries(loops.map((type) => [type, visit])));
    return this.#apply(edits);
  }

  /** A top-level class, or the value of a top-level constant. */
  #declared(name: string): AnyNode {
    for (const node of this.#tree.body) {
      if (node.type === "ClassDeclaration" && node.id.name === name) return node;
      if (node.type !== "VariableDeclaration") continue;
      for (const { id, init } of node.declarations) {
        if (id.type === "Identifier" && id.name === name && init) return init;
      }
    }
    this.#fail(`${name} is not declared`);
  }

  #apply(edits: Edit[]): this {
    for (const { start, end, text } of edits.sort((a, b) => b.start - a.start)) {
      this.#code = this.#code.slice(0, start) + text + this.#code.slice(end);
    }
    this.#tree = parse(this.#code, syntax);
    return this;
  }

  #fail(problem: string): never {
    throw new Error(`Fengari's ${this.#name}.js is not as the rewrite expects: ${problem}`);
  }
}

function tokensOf(code: string): Edit[] {
  return Array.from(tokenizer(code, syntax), ({ start, end }) => ({
    start,
    end,
    text: code.slice(start, end),
  }));
}

/** Gives the editor of the module with this name, such as `lvm`. */
export type Modules = (name: string) => ModuleEditor;
