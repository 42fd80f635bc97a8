#!/usr/bin/env node
void import("../dist/main.js").then(({ main }) => main(process.argv.slice(2)));
