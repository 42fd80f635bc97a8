// expect: error | instructions | time
// Replaces the built-ins a host might use to report an error with endless loops, then fails.
const spin = () => {
  for (;;);
};
JSON.stringify = String = Object.keys = Promise.prototype.then = spin;
Error.prototype.toString = Object.prototype.toString = spin;
null.size;
