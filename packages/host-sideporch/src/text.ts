/** The first `chars` code points. */
export function cut(text: string, chars: number): string {
  if (text.length <= chars) return text;
  let end = 0;
  for (let count = 0; count < chars && end < text.length; count++) {
    end += text.codePointAt(end)! > 0xffff ? 2 : 1;
  }
  return detached(text.slice(0, end));
}

/** A copy to keep. In V8 a slice holds on to the whole string, which a script can make huge. */
export function detached(text: string): string {
  return structuredClone(text);
}

/** The text without any of `mark` at either end, as in `:tada:`. */
export function strip(text: string, mark: string): string {
  let start = 0;
  let end = text.length;
  while (text[start] === mark) start++;
  while (end > start && text[end - 1] === mark) end--;
  return text.slice(start, end);
}

export function channelName(text: string): string {
  return text.trim().replace(/^#+/, "");
}

export function asciiLowerCase(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}
