// expect: instructions | time
// Returns an object whose then method never ends.
return {
  then() {
    for (;;);
  },
};
