// A stop is not an exception, so neither catch nor finally gets a turn.
function waitForever() {
  while (true) {}
}

console.log("waiting");
while (true) {
  try {
    waitForever();
  } catch {
    console.log("caught it, trying again");
  } finally {
    console.log("finally");
  }
}
