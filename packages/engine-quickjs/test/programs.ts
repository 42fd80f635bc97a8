/** Scripts that between them use most of the language and its library. Each returns a string. */
export const programs = {
  classes: `
    class Plant { static count = 0; #height = 1; constructor(name) { this.name = name; Plant.count++; }
      get height() { return this.#height; } grow(by = 1, ...rest) { this.#height += by + rest.length; return this; } }
    class Tree extends Plant { grow() { return super.grow(2, 0); } }
    const { name, ...others } = { ...new Tree("oak").grow(), kind: "tree" };
    return [name, JSON.stringify(others), new Tree("elm").grow().height, Plant.count].join();`,
  control: `
    const seen = [];
    outer: for (let i = 0; i < 4; i++) {
      switch (i) { case 0: continue; case 3: break outer; default: seen.push(() => i); }
      do { try { try { throw i; } finally { seen.push(() => "f"); } } catch (n) { if (n) break; } } while (false);
    }
    for (const key in { a: 1, b: 2 }) seen.push(() => key);
    with ({ hidden: 5 }) seen.push(() => hidden);
    return seen.map((get) => get()).join();`,
  text: String.raw`
    const text = "Kale, Bok choy, 白菜, é".repeat(40);
    let rope = ""; for (let i = 0; i < 40; i++) rope += text.slice(i);
    return [rope.length, rope.lastIndexOf("白"), text.split(/,\s*/).length, text.toUpperCase().normalize("NFD").length,
      encodeURIComponent(text).length, text.replaceAll("e", "$&$&").length, "x".padStart(9, "ab")].join();`,
  patterns: String.raw`
    const found = [..."bed-12 pond-7 bed-300".matchAll(/(?<kind>[a-z]+)-(?<id>\d+)(?!\d)/gu)];
    return found.map(({ groups }) => groups.id + groups.kind).join().replace(/(\d)\1|\p{Lu}/giu, (s) => s.length);`,
  json: `
    const beds = Array.from({ length: 60 }, (_, id) => ({ id, size: [id / 7, null], ["key" + id]: "é" + id }));
    return JSON.stringify(JSON.parse(JSON.stringify(beds, null, 2), (key, value) => key === "id" ? -value : value));`,
  collections: `
    const numbers = Array.from({ length: 300 }, (_, i) => (i * 7919) % 101);
    const groups = Map.groupBy(numbers, (n) => n % 5);
    const weak = new WeakMap([...groups.values()].map((group) => [group, new Set(group)]));
    return [numbers.toSorted().join(""), Float64Array.from(numbers).sort().at(-9),
      ...groups.values().map((group) => weak.get(group).size), [numbers, [[1]]].flat(2).copyWithin(1, 5).length].join();`,
  numbers: `
    return [7n ** 300n % 1000003n, (-(2n ** 200n) / 3n).toString(36), BigInt("9".repeat(80)) >> 250n,
      (0.1 + 0.2).toFixed(20), parseFloat("1e-7"), new Date(Date.UTC(2024, 1, 29)).toISOString()].join();`,
  promises: `
    const order = [];
    async function* count() { try { for (let i = 0; ; i++) yield i; } finally { order.push("closed"); } }
    Promise.resolve().then(() => order.push("job"));
    for await (const n of count()) { order.push(n); if (n === 2) break; }
    const results = await Promise.allSettled([1, Promise.reject(2), { then: (resolve) => resolve(3) }]);
    return order.join() + JSON.stringify(results);`,
  reflection: `
    const traps = [];
    const proxy = new Proxy({ a: 1 }, new Proxy({}, { get: (_, trap) => void traps.push(trap) }));
    Object.assign({}, proxy); delete proxy.a; proxy.b = 2;
    return traps.join() + eval("(function (a) { return a + arguments.length })(1, 2)") + new Function("a", "return a * 2")(4);`,
};
