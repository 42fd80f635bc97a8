// There is one kind of number, with a zero of each sign.
console.log(1, 1.0, 1 === 1.0, 7 / 2, 0.1 + 0.2);
console.log(-0, 1 / -0, 2 ** 31, 2 ** 53 + 1, 1e21, 5e-324, NaN);
