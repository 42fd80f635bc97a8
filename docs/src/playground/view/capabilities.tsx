import { defineComponent } from "vue";
import type { Parts } from "./parts.js";

export const Capabilities = defineComponent(
  ({ workspace: { withheld }, session }: Parts) =>
    () => (
      <section class="capabilities" aria-label="Capabilities">
        <h2>Capabilities</h2>
        {session.capabilities.value.map((name) => (
          <label>
            <input
              type="checkbox"
              checked={!withheld.has(name)}
              onChange={() => withheld.delete(name) || withheld.add(name)}
            />
            {name}
          </label>
        ))}
      </section>
    ),
  { props: ["workspace", "session"] },
);
