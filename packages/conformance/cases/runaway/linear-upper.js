// expect: instructions | time
// Each turn of a short loop converts and normalises a 500 kB string.
const text = "é".repeat(500000);
for (;;) text.toUpperCase().normalize("NFD");
