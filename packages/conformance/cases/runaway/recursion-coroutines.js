// expect: error | memory
// Every generator starts another generator before it yields.
function* dive() {
  yield* dive();
}
dive().next();
