import { computed, reactive, ref, shallowRef, watch } from "vue";
import { defaultAllowances } from "./budgets.js";
import { engines, type EngineName } from "./engines.js";
import { examplesIn, fileOf, sourceOf, type Example } from "./examples.js";

/** The script and the settings that the user has chosen. The address holds its example and engine. */
export class Workspace {
  readonly engine = ref<EngineName>("wasmoon");
  readonly language = computed(() => engines[this.engine.value].language);
  readonly examples = computed(() => examplesIn(this.language.value));
  readonly #exampleName = shallowRef<string | null>(null);
  readonly example = computed<Example>(() => {
    const all = this.examples.value;
    return all.find(({ name }) => name === this.#exampleName.value) ?? all[0]!;
  });
  readonly file = computed(() => fileOf(this.example.value, this.language.value));
  readonly original = computed(() => sourceOf(this.example.value, this.language.value)!);
  readonly source = ref("");
  readonly allowances = reactive({ ...defaultAllowances });
  /** Capabilities are granted unless they are listed here. */
  readonly withheld = reactive(new Set<string>());
  readonly profile = ref(true);

  constructor() {
    const query = new URLSearchParams(location.search);
    const engine = query.get("engine") ?? "";
    if (Object.hasOwn(engines, engine)) this.engine.value = engine as EngineName;
    this.#exampleName.value = query.get("example");

    const atOnce = { immediate: true, flush: "sync" } as const;
    watch(this.file, () => this.#open(), atOnce);
    watch(
      this.example,
      ({ allowances }) => Object.assign(this.allowances, defaultAllowances, allowances),
      atOnce,
    );
    watch([this.example, this.engine], ([{ name }, engine]) => {
      history.replaceState(history.state, "", `?${new URLSearchParams({ example: name, engine })}`);
    });
  }

  choose(exampleName: string): void {
    this.#exampleName.value = exampleName;
  }

  /** Keeps the edit for the next visit to this file. */
  edit(source: string): void {
    this.source.value = source;
    if (source === this.original.value) localStorage.removeItem(this.#draftKey);
    else localStorage.setItem(this.#draftKey, source);
  }

  get #draftKey(): string {
    return `tidelock/1/draft/${this.file.value}`;
  }

  #open(): void {
    this.source.value = localStorage.getItem(this.#draftKey) ?? this.original.value;
  }
}
