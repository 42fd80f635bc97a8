// expect: instructions | time
// Retries an endless job for as long as it fails, so the budget error is swallowed.
for (;;) {
  try {
    for (;;);
  } catch {}
}
