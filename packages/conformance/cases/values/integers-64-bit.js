// A bigint keeps all its bits and prints without an exponent.
console.log(2n ** 63n - 1n, -(2n ** 63n), BigInt.asIntN(64, 2n ** 63n));
console.log(9007199254740993n, 10n ** 30n / 7n, -7n % 2n);
