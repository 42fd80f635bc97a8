// expect: time
// Drops items from an endless iterator whose next method is a built-in.
Iterator.from({ next: Object }).drop(Infinity).next();
