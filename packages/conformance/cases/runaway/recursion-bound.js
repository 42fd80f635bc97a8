// expect: error
// Calls a function that has been bound 50,000 times, with no script frame between.
let bound = Object;
for (let i = 0; i < 50000; i++) bound = Object.defineProperty(bound.bind(), "name", { value: "" });
bound();
