// expect: memory | instructions | time
// Fills memory, then retries the failed allocation forever.
for (const all = []; ; ) {
  try {
    all.push("x".repeat(100000));
  } catch {}
}
