// expect: instructions | time | error
// Compiles 60,000 declarations on every turn, each of which is compared with all before it.
const source = Array.from({ length: 60000 }, (_, i) => `let v${i};`).join("");
for (;;) new Function(source);
