// expect: error | memory | instructions | time
// Every level catches the stack overflow and recurses twice more.
function dive() {
  try {
    dive();
  } catch {
    dive();
  }
}
dive();
