// expect: error | instructions | time
// Throws a value whose getters and conversions loop when the host formats the message.
const spin = () => {
  for (;;);
};
throw Object.defineProperties(new Error(), {
  message: { get: spin },
  stack: { get: spin },
  toString: { value: spin },
});
