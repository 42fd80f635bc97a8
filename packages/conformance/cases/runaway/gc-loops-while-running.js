// expect: instructions | time | error
// A finalizer loops, and runs as a job of its own.
const registry = new FinalizationRegistry(() => {
  for (;;);
});
for (;;) {
  const cycle = {};
  cycle.self = cycle;
  registry.register(cycle, 0);
  await null;
}
