// expect: instructions | time
// Each job queues the next, so no call ever runs long and the queue never empties.
function next() {
  Promise.resolve().then(next);
}
next();
