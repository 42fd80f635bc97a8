// expect: memory | instructions | time
// Each job queues two more.
function split() {
  Promise.resolve().then(split);
  Promise.resolve().then(split);
}
split();
