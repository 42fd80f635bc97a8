// expect: memory
// Keeps suspended generators without end, each with many arguments.
function* hold() {}
const values = Array(10000).fill(0);
for (const all = []; ; ) all.push(hold(...values));
