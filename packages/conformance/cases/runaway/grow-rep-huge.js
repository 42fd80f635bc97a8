// expect: memory | string
// Asks for a gigabyte in one call.
"x".repeat(2 ** 30);
