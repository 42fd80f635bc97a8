// expect: time | memory
// A thenable resolves to itself through built-ins alone, so jobs run without any instruction.
const thenable = {};
thenable.then = Function.prototype.call.bind(Array.prototype.forEach, [thenable]);
await thenable;
