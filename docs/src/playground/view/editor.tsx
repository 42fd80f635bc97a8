import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { defineComponent, onMounted, onUnmounted, ref, watch } from "vue";
import { setRunMarks } from "../editor/run-marks.js";
import { createEditorState } from "../editor/setup.js";
import type { Parts } from "./parts.js";

export const Editor = defineComponent(
  ({ workspace, session }: Parts) => {
    const { file, source, original, language, engine, profile } = workspace;
    const newState = (): EditorState =>
      createEditorState({
        source: source.value,
        language: language.value,
        outline: session.runner.outline(language.value),
        check: () => session.runner.check(session.script),
        onEdit: (text) => workspace.edit(text),
      });
    const view = new EditorView({ state: newState() });
    const parent = ref<HTMLElement>();
    onMounted(() => parent.value!.append(view.dom));
    onUnmounted(() => view.destroy());

    // Each engine has a syntax of its own, so the script is checked again.
    watch([file, engine], () => view.setState(newState()));
    watch(session.run, (run) => {
      const report = run?.script.source === source.value ? run.report : undefined;
      view.dispatch({ effects: setRunMarks.of(report && { file: file.value, report }) });
    });

    /** As an edit, so that it can be undone. */
    function revert(): void {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: original.value } });
    }

    return () => (
      <section class="panel editor" aria-label="Editor">
        <header>
          <h2 class="file">{file.value}</h2>
          {source.value !== original.value && <button onClick={revert}>Revert</button>}
          <label title="Shows each line's share of the instructions. The script runs slower.">
            <input
              type="checkbox"
              checked={profile.value}
              onChange={() => (profile.value = !profile.value)}
            />
            Profile
          </label>
        </header>
        <div class="body" ref={parent} />
      </section>
    );
  },
  { props: ["workspace", "session"] },
);
