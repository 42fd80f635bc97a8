// Errors name the script's own line.
function show(fails) {
  try {
    fails();
  } catch (error) {
    console.log(error.name, /:(\d+):\d+\)?$/m.exec(error.stack)[1]);
  }
}
show(() => null.size);
show(() => missing);
show(() => {
  for (const item of 5);
});
show(() => {
  throw new RangeError("too far");
});
