// expect: string | memory | time
// Serialises 60 objects that share their halves.
let nest = 0;
for (let i = 0; i < 60; i++) nest = { left: nest, right: nest };
JSON.stringify(nest);
