#!/usr/bin/env tidelock
// The first line is skipped but still counted; the file ends in a comment with no newline.
console.log(/:(\d+):\d+\)?$/m.exec(new Error().stack)[1]);
// end