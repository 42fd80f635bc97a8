// The match backtracks inside one call to a built-in, where no instructions are counted.
const line = "a".repeat(60) + "!";
console.log(/^(a+)+$/.test(line));
