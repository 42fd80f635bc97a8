import {
  CompletionContext,
  type Completion,
  type CompletionSource,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { ApiOutline, OutlineEntry } from "@tidelock/core";

const dottedName = /(\w+\.)*\w*$/;

/** Completes the API's names, and describes the one under the pointer. */
export function apiHelp(outline: Promise<ApiOutline>): Extension {
  const autocomplete: CompletionSource = async (context) => {
    const typed = context.matchBefore(dottedName)!;
    if ((typed.text === "" && !context.explicit) || isInProse(context.state, context.pos))
      return null;
    const owner = typed.text.slice(0, typed.text.lastIndexOf(".") + 1);
    const options = (await outline).entries
      .filter(({ name, path }) => name === owner + path.at(-1))
      .map(toCompletion);
    return { from: typed.from + owner.length, options, validFor: /^\w*$/ };
  };

  const hover = hoverTooltip(async ({ state }, position) => {
    const word = state.wordAt(position);
    if (word === null || isInProse(state, word.to)) return null;
    const name = new CompletionContext(state, word.to, false).matchBefore(dottedName)!.text;
    const entry = (await outline).entries.find((known) => known.name === name);
    if (entry === undefined) return null;
    return { pos: word.from, end: word.to, above: true, create: () => ({ dom: describe(entry) }) };
  });

  return [EditorState.languageData.of(() => [{ autocomplete }]), hover];
}

function isInProse(state: EditorState, position: number): boolean {
  return /comment|string/i.test(syntaxTree(state).resolveInner(position, -1).name);
}

function toCompletion(entry: OutlineEntry): Completion {
  return { label: entry.path.at(-1)!, type: entry.kind, info: () => describe(entry) };
}

function describe({ name, signatures, description, capability }: OutlineEntry): HTMLElement {
  const needs = capability === undefined ? "" : ` Needs \`${capability}\`.`;
  const prose = (description + needs)
    .split("`")
    .map((text, i) => (i % 2 ? element("code", text) : text));
  const signature = element("code", name + (signatures[0]?.text ?? ""));
  const card = element("div", signature, element("p", ...prose));
  card.className = "api-help";
  return card;
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}
