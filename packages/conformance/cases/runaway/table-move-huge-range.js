// expect: instructions | time | error
// Moves an enormous range of holes, allocating nothing and running no instructions.
Array.prototype.copyWithin.call({ length: 2 ** 53 - 1 }, 1, 0);
