import { cut } from "../text.js";

interface Form {
  readonly text: string;
  readonly label: string;
}

const SHORTEST_SECRET_BYTES = 4;
/** A shorter piece or encoding of a secret would turn up in ordinary text. */
const SHORTEST_DERIVED = 8;
/** Core's argument checks quote this much of a wrong value, and then an ellipsis. */
const QUOTED_LENGTH = 40;

/** Replaces secrets, as they are and in their usual encodings, with `[secret NAME]`. */
export class Redactor {
  readonly #forms: Form[] = [];
  readonly #cutForms: Form[] = [];

  constructor(secrets: Iterable<readonly [string, string | null]>) {
    for (const [name, value] of secrets) {
      if (value === null || Buffer.byteLength(value) < SHORTEST_SECRET_BYTES) continue;
      const label = `[secret ${name}]`;
      for (const text of spellingsOf(value)) this.#forms.push({ text, label });
      for (let end = SHORTEST_DERIVED; end < value.length && end <= QUOTED_LENGTH; end++) {
        this.#cutForms.push({ text: `${inJson(value.slice(0, end))}…`, label });
      }
    }
    this.#forms.sort((a, b) => b.text.length - a.text.length);
  }

  /** Redacts first and cuts afterwards, so that the cut cannot leave part of a secret. */
  redact(text: string, maxChars = Infinity): string {
    const forms = text.includes("…") ? [...this.#forms, ...this.#cutForms] : this.#forms;
    const found: { form: Form; at: number }[] = [];
    for (const form of forms) {
      const at = form.text.length > text.length ? -1 : text.indexOf(form.text);
      if (at >= 0) found.push({ form, at });
    }
    let redacted = "";
    let done = 0;
    // A char is at most two code units, so the rest would be cut off anyway.
    while (found.length > 0 && redacted.length < 2 * maxChars) {
      const first = found.reduce((a, b) => (b.at < a.at ? b : a));
      const end = first.at + first.form.text.length;
      if (end > done) redacted += text.slice(done, first.at) + first.form.label;
      done = Math.max(done, end);
      first.at = text.indexOf(first.form.text, end);
      if (first.at < 0) found.splice(found.indexOf(first), 1);
    }
    return cut(redacted + text.slice(done), maxChars);
  }
}

function spellingsOf(value: string): Set<string> {
  const bytes = Buffer.from(value);
  const hex = bytes.toString("hex");
  const strictlyEscaped = encodeURIComponent(value).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const encoded = [
    ...[inJson(value), encodeURIComponent(value), strictlyEscaped, hex, hex.toUpperCase()],
    strictlyEscaped.replaceAll("%20", "+"),
    ...base64Spellings(bytes, "base64"),
    ...base64Spellings(bytes, "base64url"),
  ].filter((text) => text.length >= SHORTEST_DERIVED);
  const trimmed = [value.trim()].filter((text) => text.length >= SHORTEST_SECRET_BYTES);
  return new Set([value, ...trimmed, ...encoded]);
}

/** The value encoded alone, and the part that shows at each offset inside a longer text. */
function base64Spellings(bytes: Buffer, encoding: "base64" | "base64url"): string[] {
  const inside = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString(encoding)
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString(encoding), ...inside];
}

function inJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}
