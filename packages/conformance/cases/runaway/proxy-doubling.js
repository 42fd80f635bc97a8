// expect: time | error
// Each proxy is its own handler's handler, so one read takes 2^60 steps with no loop.
let proxy = {};
for (let i = 0; i < 60; i++) proxy = new Proxy(proxy, proxy);
proxy.size;
