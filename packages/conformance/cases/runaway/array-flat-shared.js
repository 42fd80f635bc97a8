// expect: time | memory
// Flattens 60 arrays that share their halves, which is 2^60 empty leaves.
let nest = [];
for (let i = 0; i < 60; i++) nest = [nest, nest];
nest.flat(Infinity);
