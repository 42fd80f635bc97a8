import { dirname, resolve } from "node:path";
import MarkdownIt, { type Token } from "markdown-it";

/** A link to a file of the repository. */
export interface LocalLink {
  readonly file: string;
  /** The query and the anchor, if there are any. */
  readonly suffix: string;
}

export function parseMarkdown(markdown: string): Token[] {
  return new MarkdownIt({ html: true }).parse(markdown, {});
}

/** The inline tokens of one type, such as `link_open`. */
export function inlineTokens<T extends { type: string; children: T[] | null }>(
  tokens: readonly T[],
  type: string,
): T[] {
  return tokens.flatMap(({ children }) => children ?? []).filter((token) => token.type === type);
}

/** Where a link in `page` leads, unless that is outside the repository. */
export function localLink(page: string, href: string): LocalLink | undefined {
  if (/^([a-z][a-z\d+.-]*:|\/)/i.test(href)) return undefined;
  const [, path = "", suffix = ""] = /^([^?#]*)(.*)$/.exec(href) ?? [];
  return { file: path === "" ? page : resolve(dirname(page), decodeURI(path)), suffix };
}
