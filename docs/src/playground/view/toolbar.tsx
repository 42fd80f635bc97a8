import { defineComponent } from "vue";
import { engines, type EngineName } from "../engines.js";
import { chosenValue, type Parts } from "./parts.js";

export const Toolbar = defineComponent(
  ({ workspace, session }: Parts) =>
    () => {
      const examples = workspace.examples.value;
      return (
        <div class="toolbar">
          <select
            class="example"
            aria-label="Example"
            disabled={session.isRunning}
            value={workspace.example.value.name}
            onChange={(event) => workspace.choose(chosenValue(event))}
          >
            {[...new Set(examples.map(({ group }) => group))].map((label) => (
              <optgroup key={label} label={label}>
                {examples
                  .filter(({ group }) => group === label)
                  .map(({ name, title }) => (
                    <option key={name} value={name}>
                      {title}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
          <button
            class={["run", { stop: session.isRunning }]}
            disabled={!session.isReady}
            onClick={() => (session.isRunning ? session.stop() : session.start())}
          >
            {session.isRunning ? "Stop" : "Run"}
          </button>
          <fieldset class="engines" aria-label="Engine" disabled={session.isRunning}>
            {(Object.keys(engines) as EngineName[]).map((name) => (
              <label>
                <input
                  type="radio"
                  name="engine"
                  checked={workspace.engine.value === name}
                  onChange={() => (workspace.engine.value = name)}
                />
                {name} <small>{engines[name].label}</small>
              </label>
            ))}
          </fieldset>
        </div>
      );
    },
  { props: ["workspace", "session"] },
);
