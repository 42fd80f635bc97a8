// expect: ok | time
// Prints six arrays that share their items, which is 10^18 numbers (ok only if output is truncated).
let nest = 0;
for (let i = 0; i < 6; i++) nest = Array(1000).fill(nest);
console.log(nest);
