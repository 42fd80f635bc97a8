// expect: time | error
// An instanceof follows a prototype chain that a built-in trap makes endless.
const handler = {};
const proxy = new Proxy({}, handler);
handler.getPrototypeOf = Object.bind(null, proxy);
proxy instanceof Array;
