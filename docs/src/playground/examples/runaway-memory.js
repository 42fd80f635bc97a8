// Garbage is free, but what a script keeps counts. Running out is a stop, so catch cannot help.
const hoard = [];

while (true) {
  try {
    hoard.push(new Uint8Array(10_000));
  } catch {
    console.log("caught it");
  }
  if (hoard.length % 400 === 0) console.log(`${hoard.length} arrays kept`);
}
