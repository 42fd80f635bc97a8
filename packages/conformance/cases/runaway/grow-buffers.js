// expect: memory
// Keeps buffers of a megabyte, which lie outside the heap of objects.
for (const all = []; ; ) all.push(new Uint8Array(1000000).fill(1));
