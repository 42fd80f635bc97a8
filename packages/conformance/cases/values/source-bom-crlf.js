// Starts with a UTF-8 byte order mark and ends its lines with CRLF.
const text = `one
two`;
console.log(JSON.stringify(text));
console.log(/:(\d+):\d+\)?$/m.exec(new Error().stack)[1]);
