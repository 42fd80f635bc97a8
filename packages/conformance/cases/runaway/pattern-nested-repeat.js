// expect: time
// A repeat inside a repeat gives one match 2^60 ways to fail.
/(a+)+$/.test("a".repeat(60) + "!");
