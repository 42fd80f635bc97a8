// expect: memory | error | ok
// One match keeps a place to go back to for each of four million characters.
/^(?:(a)|b)*$/.test("a".repeat(4000000));
