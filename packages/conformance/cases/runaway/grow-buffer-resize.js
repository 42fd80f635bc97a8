// expect: memory
// Resizes one buffer to two gigabytes.
new ArrayBuffer(0, { maxByteLength: 2e9 }).resize(2e9);
