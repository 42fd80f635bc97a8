import { round } from "../geometry/lines.js";

/** Finished XML. Any plain string is escaped on its way in, so a user's text stays text. */
export interface Markup {
  readonly xml: string;
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;
export type Content = Markup | string | undefined | false | readonly Content[];

function escape(text: string): string {
  return text
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}

function serialise(content: Content): string {
  if (!content) return "";
  if (typeof content === "string") return escape(content);
  return "xml" in content ? content.xml : content.map(serialise).join("");
}

export function el(name: string, attributes: Attributes, ...children: Content[]): Markup {
  let tag = name;
  for (const key in attributes) {
    const value = attributes[key];
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === "number" ? round(value, 2) : escape(value)}"`;
  }
  const body = serialise(children);
  return { xml: body === "" ? `<${tag}/>` : `<${tag}>${body}</${name}>` };
}

/** A template for path data and transforms, which rounds its numbers. */
export function data(parts: TemplateStringsArray, ...numbers: number[]): string {
  return parts.reduce((text, part, i) => text + round(numbers[i - 1]!, 2) + part);
}

/** Cuts text that would run off the sheet. */
export function clip(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}
