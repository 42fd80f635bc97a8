// expect: instructions | time
// Each test for equality is one instruction that walks two equal 3 MB strings.
const [a, b] = ["x".repeat(3000000), "x".repeat(3000000)];
while (a === b);
