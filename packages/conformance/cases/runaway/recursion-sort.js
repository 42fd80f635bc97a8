// expect: error | memory
// A comparator sorts another list with itself.
const compare = () => [2, 1].sort(compare);
compare();
