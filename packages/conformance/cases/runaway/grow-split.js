// expect: memory
// One split makes four million strings.
"x".repeat(4000000).split("");
