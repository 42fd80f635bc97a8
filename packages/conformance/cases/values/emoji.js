// Lengths count UTF-16 units, and iteration counts code points.
const text = "hé🌱日";
console.log(text, text.length, [...text].length);
console.log(text.codePointAt(2).toString(16), text.toUpperCase());
console.log(encodeURIComponent(text));
