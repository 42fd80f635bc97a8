import { defineComponent, onMounted, onUnmounted } from "vue";
import { Session } from "../session.js";
import { Workspace } from "../workspace.js";
import { Capabilities } from "./capabilities.js";
import { Editor } from "./editor.js";
import { Gauges } from "./gauges.js";
import { Output } from "./output.js";
import { Plan } from "./plan.js";
import { Toolbar } from "./toolbar.js";
import "./layout.css";
import "./controls.css";
import "./panels.css";
import "./editor.css";

export const Playground = defineComponent(() => {
  const workspace = new Workspace();
  const session = new Session(workspace);

  function onKey(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void session.start();
  }
  onMounted(() => addEventListener("keydown", onKey));
  onUnmounted(() => removeEventListener("keydown", onKey));

  const parts = { workspace, session };
  return () => (
    <main class="playground">
      <h1 class="visually-hidden">Playground</h1>
      <Toolbar {...parts} />
      <Editor {...parts} />
      <Output session={session} />
      <Gauges {...parts} />
      <Plan session={session} />
      <Capabilities {...parts} />
    </main>
  );
});
