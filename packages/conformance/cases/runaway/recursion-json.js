// expect: error
// Parses a list that is nested a million deep.
JSON.parse("[".repeat(1000000));
