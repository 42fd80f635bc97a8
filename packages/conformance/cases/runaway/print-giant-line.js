// expect: ok | memory | string | instructions | time
// One call writes a single 400 MB line from one 1 MB string (ok only if output is truncated).
console.log(...Array(400).fill("x".repeat(1000000)));
