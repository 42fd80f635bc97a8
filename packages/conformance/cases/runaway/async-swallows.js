// expect: instructions | time
// An async function turns the budget error into a rejection, whose handler calls it again.
async function spin() {
  for (;;);
}
const again = () => spin().catch(again);
again();
