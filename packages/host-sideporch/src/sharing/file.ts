import { z } from "zod";
import { messageOf, SideporchError } from "../errors.js";
import { limits } from "../limits.js";
import { absentable, settingList, type Setting } from "../settings.js";
import { fitsSourceLimit, scriptNames, sourceTooLong } from "../store/script-table.js";
import type { ScriptKind } from "../store/script-table.js";
import { validate } from "../validate.js";
import { referencesIn } from "./references.js";

/** One script of a shareable file. */
export interface SharedItem {
  readonly kind: ScriptKind;
  readonly name: string;
  readonly description?: string;
  readonly source: string;
  /** The secrets that the source names. */
  readonly secrets: readonly string[];
  /** The libraries that the source names. */
  readonly requires: readonly string[];
  readonly settings: readonly Setting[];
}

/** A `.sideporch.json` file. It holds no secret values, setting values, data, logs or tokens. */
export interface SharedFile {
  readonly format: "sideporch-automations";
  readonly version: 1;
  readonly description?: string;
  readonly author?: string;
  readonly license?: string;
  readonly homepage?: string;
  readonly items: readonly SharedItem[];
}

const text = absentable(z.string());

const itemFields = {
  description: text,
  source: z.string().refine(fitsSourceLimit, sourceTooLong),
  settings: absentable(settingList),
};

const item = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("automation"), name: scriptNames.automation, ...itemFields }),
    z.object({ kind: z.literal("library"), name: scriptNames.library, ...itemFields }),
  ])
  .transform(({ settings = [], ...it }) => ({ ...it, ...referencesIn(it.source), settings }));

const fileSchema: z.ZodType<SharedFile> = z.object({
  format: z.literal("sideporch-automations", "this is not a file of Sideporch automations"),
  version: z.literal(1, {
    error: ({ input }) => `this release reads version 1, not ${JSON.stringify(input)}`,
  }),
  description: text,
  author: text,
  license: text,
  homepage: text,
  items: z
    .array(item)
    .min(1, "there are no items")
    .max(limits.sharedItems, `there can be at most ${limits.sharedItems} items`)
    .refine((items) => {
      const names = items.filter((it) => it.kind === "library").map((it) => it.name);
      return new Set(names).size === names.length;
    }, "a library is in the file twice"),
});

/** A file's text, without its byte order mark. */
function decodeText(file: string | Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.from(file));
  } catch {
    throw new SideporchError("INVALID_FILE", "The file is not UTF-8 text; save it as UTF-8.");
  }
}

/** Reads a `.sideporch.json` file. Any fault refuses the whole of it. */
export function readSharedFile(file: string | Uint8Array): SharedFile {
  if (Buffer.byteLength(file) > limits.sharedFileBytes) {
    throw new SideporchError("INVALID_FILE", "The file is larger than 2 MB.");
  }
  return validate(fileSchema, parseJson(decodeText(file)), "The file", "INVALID_FILE");
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new SideporchError("INVALID_FILE", `The file is not JSON: ${messageOf(error)}`);
  }
}
