// expect: instructions | time
// Forwards 60,000 arguments on every turn of a loop.
const values = Array(60000).fill(0);
for (;;) Math.max(...values);
