/** The JavaScript compute workloads, by name. Each returns one number. */
export const workloads: Readonly<Record<string, string>> = {
  fib: `
    const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
    return fib(28);`,

  numeric: `
    let inside = 0;
    for (let row = 0; row < 150; row++) {
      for (let column = 0; column < 150; column++) {
        const re = column / 50 - 2, im = row / 75 - 1;
        let x = 0, y = 0, turns = 0;
        while (turns < 100 && x * x + y * y <= 4) {
          const next = x * x - y * y + re;
          y = 2 * x * y + im;
          x = next;
          turns++;
        }
        if (turns === 100) inside++;
      }
    }
    return inside;`,

  sieve: `
    const composite = new Array(600000).fill(false);
    let primes = 0;
    for (let n = 2; n < composite.length; n++) {
      if (composite[n]) continue;
      primes++;
      for (let multiple = n * 2; multiple < composite.length; multiple += n) composite[multiple] = true;
    }
    return primes;`,

  objects: `
    class Point {
      constructor(x, y) { this.x = x; this.y = y; }
      plus(other) { return new Point(this.x + other.x, this.y + other.y); }
    }
    let sum = new Point(0, 0);
    for (let i = 0; i < 150000; i++) sum = sum.plus(new Point(i % 7, 1));
    return sum.x + sum.y;`,

  records: `
    const plants = Array.from({ length: 30000 }, (_, id) => ({
      id, bed: "bed " + (id % 97), height: (id * 7919) % 1009,
    }));
    const totals = new Map();
    for (const { bed, height } of plants.filter((plant) => plant.height > 100)) {
      totals.set(bed, (totals.get(bed) ?? 0) + height);
    }
    plants.sort((a, b) => a.height - b.height || a.id - b.id);
    return totals.get("bed 5") + plants[15000].id;`,

  text: `
    const lines = [];
    for (let i = 0; i < 8000; i++) lines.push("plant-" + i + " watered at " + (i % 24) + ":00");
    const log = lines.join("\\n");
    let total = log.toUpperCase().split("\\n").length + log.indexOf("plant-7999 ");
    for (const [, id, hour] of log.matchAll(/plant-(\\d+) \\w+ at (\\d+)/g)) total += id % 5 + +hour;
    return total + log.replace(/\\s+/g, "_").length;`,

  json: `
    const beds = Array.from({ length: 2000 }, (_, id) => ({ id, name: "bed " + id, size: [id, 2.5] }));
    let total = 0;
    for (let i = 0; i < 6; i++) total += JSON.parse(JSON.stringify(beds))[i].name.length;
    return total;`,

  errors: `
    function check(n) {
      if (n % 2) throw new RangeError("odd");
      if (n % 3) throw "not a multiple of three";
    }
    let failed = 0;
    for (let i = 0; i < 40000; i++) try { check(i); } catch { failed++; }
    return failed;`,
};
