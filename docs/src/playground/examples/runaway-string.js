// Forty doublings would make a terabyte, in a few hundred instructions.
let text = "x";

for (let i = 0; i < 40; i++) {
  text += text;
  console.log(`${text.length} characters`);
}
