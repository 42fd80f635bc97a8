import { defineComponent, onMounted, shallowRef, type Component, h } from "vue";

/** Fetches the playground only on its own page, and shows that page's text until it is there. */
export const PlaygroundLoader = defineComponent((_props, { slots }) => {
  const playground = shallowRef<Component>();
  onMounted(async () => {
    playground.value = (await import("../playground/view/playground.js")).Playground;
  });
  return () =>
    playground.value ? h(playground.value) : <div class="vp-doc stand-in">{slots.default?.()}</div>;
});
