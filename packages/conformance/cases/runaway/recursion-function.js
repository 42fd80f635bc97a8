// expect: error | memory | instructions | time
// A recursive function with no base case.
const dive = () => 1 + dive();
dive();
