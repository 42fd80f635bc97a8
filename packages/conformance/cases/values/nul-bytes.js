// A zero byte is ordinary string content, in values, keys, errors and output.
const text = "left\0right";
console.log(text, text.length, text.indexOf("\0"));
console.log(Object.keys({ [text]: 1, left: 2 }).length, new Error(text).message === text);
