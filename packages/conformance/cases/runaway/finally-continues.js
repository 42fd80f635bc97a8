// expect: instructions | time
// A finally block discards whatever is unwinding and starts the loop again.
for (;;) {
  try {
    for (;;);
  } finally {
    continue;
  }
}
