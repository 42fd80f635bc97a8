// expect: instructions | time | memory | error
// Back references compare long captures at every length and position.
/(a*)\1\1b/.test("a".repeat(100000));
