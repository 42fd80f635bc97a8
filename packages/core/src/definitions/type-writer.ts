import type { Fields, Param, Shape, Type } from "../api/types.js";
import { TidelockError } from "../errors.js";
import { grouped, toIdentifier, type Dialect } from "./dialect.js";
import type { OutlineField, OutlineType } from "./outline.js";

/** The names that lead to a type, such as a function's path and then a parameter. */
type Place = readonly string[];

/** Writes types in one language, and collects the named ones that it meets. */
export class TypeWriter {
  readonly #dialect: Dialect;
  readonly #named = new Map<string, OutlineType>();
  readonly #names = new Map<Shape, string>();

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  get named(): OutlineType[] {
    return [...this.#named.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  write(type: Type, place: Place): string {
    const options = [...new Set(this.#options(type, place))];
    const { any } = this.#dialect.primitives;
    if (options.includes(any)) return any;
    const alone = options.length === 1;
    const isFunction = (option: string): boolean => /^(fun)?\(/.test(option);
    return options
      .map((option) => (!alone && isFunction(option) ? `(${option})` : option))
      .join(this.#dialect.or);
  }

  params(params: readonly Param[], rest: Param | undefined, place: Place): OutlineField[] {
    const taken = new Set<string>();
    const free = (name: string): boolean => this.#dialect.isVariable(name) && !taken.has(name);
    const lastRequired = params.findLastIndex(([, type]) => type.shape.kind !== "optional");
    const toField = ([given, type, description]: Param, mayBeLeftOut: boolean): OutlineField => {
      const name = toIdentifier(given, free);
      taken.add(name);
      const field = this.#field(name, type, place, mayBeLeftOut);
      return description === undefined ? field : { ...field, description };
    };
    const fields = params.map((param, index) => toField(param, index > lastRequired));
    return rest ? [...fields, { ...toField(rest, false), rest: true }] : fields;
  }

  #options({ shape }: Type, place: Place): string[] {
    const dialect = this.#dialect;
    switch (shape.kind) {
      case "literal":
        return shape.values.length > 0 ? shape.values.map(dialect.literal) : [dialect.absent];
      case "optional":
        return [...this.#options(shape.of, place), dialect.absent];
      case "union":
        return shape.options.flatMap((option) => this.#options(option, place));
      case "list":
        return [`${grouped(this.write(shape.of, [...place, "item"]))}[]`];
      case "dictionary":
        return [dialect.dictionary(this.write(shape.of, [...place, "value"]))];
      case "callback": {
        const returns = shape.returns && this.write(shape.returns, [...place, "result"]);
        const last = shape.params.at(-1);
        const params =
          last?.[0] === "..."
            ? this.params(shape.params.slice(0, -1), ["values", last[1]], place)
            : this.params(shape.params, undefined, place);
        return [dialect.callback(params, returns)];
      }
      case "record":
        // Only a type with a name has room for its fields' descriptions.
        return Object.values(shape.fields).some((field) => field.description)
          ? [this.#names.get(shape) ?? this.#nameAfter(place, shape)]
          : [dialect.record(this.#fields(shape.fields, place))];
      case "named":
        return [this.#names.get(shape) ?? this.#declare(shape)];
      default:
        return [dialect.primitives[shape.kind]];
    }
  }

  #field(name: string, type: Type, place: Place, mayBeLeftOut = true): OutlineField {
    const { shape, description = "" } = type;
    const optional = mayBeLeftOut && shape.kind === "optional";
    const written = this.write(optional ? shape.of : type, [...place, name]);
    return { name, type: written, description, optional };
  }

  #fields(fields: Fields, place: Place): OutlineField[] {
    return Object.entries(fields).map(([name, type]) => this.#field(name, type, place));
  }

  #recordType(name: string, description: string, declared: Fields): OutlineType {
    const fields = this.#fields(declared, [name]);
    return { name, description, type: this.#dialect.record(fields), fields };
  }

  #nameAfter(place: Place, shape: Extract<Shape, { kind: "record" }>): string {
    const words = place.flatMap((part) => part.match(/[a-z\d]+/gi) ?? []);
    const joined = words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join("");
    const stem = this.#dialect.typeName(joined);
    let name = stem;
    for (let count = 2; this.#named.has(name); count++) name = stem + count;
    this.#named.set(name, this.#recordType(name, "", shape.fields));
    this.#names.set(shape, name);
    return name;
  }

  #declare(shape: Extract<Shape, { kind: "named" }>): string {
    const name = this.#dialect.typeName(shape.name);
    const { shape: inner, description = "" } = shape.of;
    const declared =
      inner.kind === "record"
        ? this.#recordType(name, description, inner.fields)
        : { name, description, type: this.write(shape.of, [name, "value"]) };
    if ((this.#named.get(name) ?? declared).type !== declared.type) {
      throw new TidelockError("INVALID_API", `two different types are named "${name}"`);
    }
    this.#named.set(name, declared);
    this.#names.set(shape, name);
    return name;
  }
}
