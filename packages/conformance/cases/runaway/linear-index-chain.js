// expect: instructions | time | error
// Each read of a missing field walks a chain of 50,000 prototypes.
let object = {};
for (let i = 0; i < 50000; i++) object = Object.create(object);
for (;;) object.missing;
