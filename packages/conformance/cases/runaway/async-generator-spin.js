// expect: instructions | time
// A for await loop drains an async generator that never ends.
async function* count() {
  for (let n = 0; ; n++) yield n;
}
for await (const n of count());
