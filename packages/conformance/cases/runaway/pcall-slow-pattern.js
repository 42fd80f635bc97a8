// expect: instructions | time
// Retries a pattern match that never ends, so the time error is swallowed.
for (;;) {
  try {
    /(a+)+$/.test("a".repeat(60) + "!");
  } catch {}
}
