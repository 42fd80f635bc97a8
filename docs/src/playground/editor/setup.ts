import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { linter, type Diagnostic } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { ApiOutline, ScriptError } from "@tidelock/core";
import type { Language } from "../engines.js";
import { apiHelp } from "./api-help.js";
import { runMarks } from "./run-marks.js";

export interface EditorOptions {
  readonly source: string;
  readonly language: Language;
  readonly outline: Promise<ApiOutline>;
  readonly check: () => Promise<ScriptError | undefined>;
  readonly onEdit: (source: string) => void;
}

const luaWithCalls = StreamLanguage.define({
  ...lua,
  token(stream, state) {
    const style = lua.token(stream, state);
    const isCalled = (style === "variable" || style === "builtin") && stream.peek() === "(";
    return isCalled ? "propertyName" : style;
  },
});

const languages = { lua: luaWithCalls, javascript: javascript() };

export function createEditorState(options: EditorOptions): EditorState {
  const { source, language, outline, check, onEdit } = options;
  const underline = async ({ state }: EditorView): Promise<Diagnostic[]> => {
    const error = await check();
    return error ? [toDiagnostic(error, state.doc)] : [];
  };
  return EditorState.create({
    doc: source,
    extensions: [
      runMarks,
      lineNumbers(),
      // On a phone, wrapped code is harder to read than code that scrolls.
      matchMedia("(min-width: 600px)").matches ? EditorView.lineWrapping : [],
      languages[language],
      syntaxHighlighting(classHighlighter),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ icons: false }),
      apiHelp(outline),
      linter(underline, { delay: 300 }),
      keymap.of([
        // The page runs the script on these keys.
        { key: "Mod-Enter", run: () => true },
        { key: "Tab", run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": "Script" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onEdit(state.doc.toString());
      }),
    ],
  });
}

/** An engine gives only a line. At the end of the text that line may be blank, so go back. */
function toDiagnostic({ line: number = 1, message }: ScriptError, text: Text): Diagnostic {
  let line = text.line(Math.min(Math.max(number, 1), text.lines));
  while (line.number > 1 && line.text.trim() === "") line = text.line(line.number - 1);
  return { from: line.to - line.text.trimStart().length, to: line.to, severity: "error", message };
}
