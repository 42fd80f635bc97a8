// expect: error | memory | ok
// Returns a linked list 100,000 objects deep.
let list = null;
for (let i = 0; i < 100000; i++) list = { next: list };
return list;
