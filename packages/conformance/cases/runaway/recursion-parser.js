// expect: error
// Compiles a source that nests 20,000 parentheses.
eval("(".repeat(20000) + "1" + ")".repeat(20000));
