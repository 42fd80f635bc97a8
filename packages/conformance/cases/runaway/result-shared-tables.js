// expect: error | memory | instructions | time | ok
// Returns 61 objects that expand to 2^60 leaves if sharing is lost (ok only if the result keeps the sharing).
let nest = {};
for (let i = 0; i < 60; i++) nest = { left: nest, right: nest };
return nest;
