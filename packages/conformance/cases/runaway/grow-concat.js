// expect: memory | string
// Doubles a string with the concatenation operator.
for (let text = "x"; ; ) text += text;
