// expect: instructions | time | error | ok
// An indexOf whose needle almost matches at every position.
"a".repeat(2000000).indexOf("a".repeat(1000000) + "b");
