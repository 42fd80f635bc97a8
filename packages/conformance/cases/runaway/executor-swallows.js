// expect: instructions | time
// A promise's executor turns the budget error into a rejection, and the loop goes on.
for (;;) {
  new Promise(() => {
    for (;;);
  });
}
