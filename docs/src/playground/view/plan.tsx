import { defineComponent, ref, watch, type VNode } from "vue";
import { formatCount } from "../budgets.js";
import type { PlanAction } from "../protocol.js";
import type { Parts } from "./parts.js";

export const Plan = defineComponent(
  ({ session }: Pick<Parts, "session">) => {
    // As an image, a large plan costs the page no elements.
    const url = ref<string>();
    watch(session.drawing, (drawing, _previous, onCleanup) => {
      const created = (url.value = URL.createObjectURL(drawing!.svg));
      onCleanup(() => URL.revokeObjectURL(created));
    });

    const button = (label: string, action: PlanAction, isPossible?: boolean): VNode => (
      <button
        disabled={!isPossible || session.isRunning}
        onClick={() => session.changePlan(action)}
      >
        {label}
      </button>
    );

    return () => {
      const { entities, canUndo, canRedo } = session.drawing.value ?? {};
      return (
        <section class="panel plan" aria-label="Plan">
          <header>
            <h2>
              Plan {entities !== undefined && <small>{formatCount(entities)} entities</small>}
            </h2>
            {button("Undo", "undo", canUndo)}
            {button("Redo", "redo", canRedo)}
            {button("Reset", "reset", canUndo || canRedo)}
          </header>
          <div class="body">
            {url.value && (
              <a href={url.value} target="_blank" title="Open at full size">
                <img src={url.value} alt="The garden plan, with the last run's changes marked" />
              </a>
            )}
          </div>
        </section>
      );
    };
  },
  { props: ["session"] },
);
