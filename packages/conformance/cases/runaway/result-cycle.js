// expect: error | ok
// Returns a parent and a child that refer to each other.
const parent = {};
parent.child = { parent };
return parent;
