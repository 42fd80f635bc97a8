// Holes, false values, empty objects and keys that only look alike.
const list = ["a", false, , "d"];
console.log(list.length, 2 in list, Object.keys(list).join());
console.log(JSON.stringify([[], {}, list, { gone: undefined, kept: null }]));
console.log(new Map([[1, "number"], ["1", "text"]]).size, Object.keys({ 1: "a", "1": "b" }).length);
