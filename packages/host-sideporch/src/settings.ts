import { z } from "zod";
import { SideporchError } from "./errors.js";
import { limits } from "./limits.js";
import { channelName, cut } from "./text.js";

export type SettingValue = string | number | boolean;
export type SettingValues = Readonly<Record<string, SettingValue>>;

/** Something that an admin fills in, and that the script reads with `sideporch.setting`. */
export interface Setting {
  readonly name: string;
  readonly type: "string" | "number" | "boolean" | "channel";
  readonly label?: string;
  readonly default?: SettingValue;
  /** The automation cannot be switched on while this has neither a value nor a default. */
  readonly required?: boolean;
}

const expectations: Record<Setting["type"], string> = {
  string: `text of up to ${limits.settingChars} characters`,
  number: "a finite number",
  boolean: "true or false",
  channel: "the name of a public channel",
};

/** The value as it is kept, or `undefined` if it does not fit the type. */
function fit(type: Setting["type"], value: unknown): SettingValue | undefined {
  if (type === "number") return Number.isFinite(value) ? (value as number) : undefined;
  if (type === "boolean") return typeof value === "boolean" ? value : undefined;
  if (typeof value !== "string") return undefined;
  const text = type === "channel" ? channelName(value) : value.trim();
  const fits = cut(text, limits.settingChars) === text && (type === "string" || text !== "");
  return fits ? text : undefined;
}

/** Sideporch writes `null` and leaves a field out to the same effect. */
export function absentable<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

export const identifier = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,39}$/, "use a letter, then up to 39 of a-z, 0-9 and _, in lower case");

export const settingValue = z.union([z.string(), z.number(), z.boolean()]);

const setting = z
  .object({
    name: identifier,
    type: z.enum(["string", "number", "boolean", "channel"]),
    label: absentable(
      z.string().refine((label) => cut(label, limits.nameChars) === label, "the label is too long"),
    ),
    default: absentable(settingValue),
    required: absentable(z.boolean()),
  })
  .refine((it) => it.default === undefined || fit(it.type, it.default) !== undefined, {
    path: ["default"],
    error: "the default does not fit the type",
  });

export const settingList: z.ZodType<Setting[]> = z
  .array(setting)
  .max(limits.settings, `there can be at most ${limits.settings} settings`)
  .refine((list) => new Set(list.map((it) => it.name)).size === list.length, "a name is repeated");

/** What a script sees: the saved value if it still fits, else the default. */
export function effectiveValues(settings: readonly Setting[], saved: SettingValues): SettingValues {
  return Object.fromEntries(
    settings.flatMap(({ name, type, default: fallback }) => {
      const value = fit(type, saved[name]) ?? fit(type, fallback);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

/** The saved values after some changes, in which `null` goes back to the default. */
export function changeValues(
  settings: readonly Setting[],
  saved: SettingValues,
  changes: Readonly<Record<string, SettingValue | null>>,
): SettingValues {
  const values = { ...saved };
  for (const [name, given] of Object.entries(changes)) {
    const type = settings.find((it) => it.name === name)?.type;
    if (!type) throw new SideporchError("INVALID_INPUT", `There is no setting named ${name}.`);
    const value = fit(type, given);
    if (given === null) delete values[name];
    else if (value !== undefined) values[name] = value;
    else throw new SideporchError("INVALID_INPUT", `${name} must be ${expectations[type]}.`);
  }
  return values;
}

export function requireComplete(settings: readonly Setting[], saved: SettingValues): void {
  const values = effectiveValues(settings, saved);
  const missing = settings.filter((it) => it.required && !Object.hasOwn(values, it.name));
  if (missing.length === 0) return;
  const names = missing.map((it) => it.name).join(", ");
  throw new SideporchError("INVALID_INPUT", `Set ${names} before switching this automation on.`);
}
