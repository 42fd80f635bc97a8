// expect: instructions | time
// Leaving the loop closes its iterator, whose return method never ends.
const steps = {
  next: () => ({ done: false }),
  return() {
    for (;;);
  },
};
for (const step of { [Symbol.iterator]: () => steps }) for (;;);
