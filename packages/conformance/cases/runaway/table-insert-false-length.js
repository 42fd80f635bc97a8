// expect: instructions | time | error
// Inserts at the front of an empty object whose length claims it is enormous.
Array.prototype.unshift.call({ length: 2 ** 52 }, 1);
