// expect: memory | instructions | time
// Rejects promises without end and handles none, so whoever tracks them keeps them all.
for (;;) Promise.reject(0);
