// expect: error | memory | ok
// Returns 90,000 functions, each of which costs the host a handle.
return Array.from({ length: 90000 }, () => () => {});
