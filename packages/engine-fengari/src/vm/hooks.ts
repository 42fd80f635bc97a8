// What the rewritten Fengari calls, as `tidelock.NAME`. None of it may import Fengari in turn.
export { admitString, allocate, growBuffer, releaseBuffer, tick, tickBytes } from "./meter.js";
export { formatBytes, formatNumber, parseInteger, power, sprintf } from "./numbers.js";
export { closureBytes, sizes } from "./sizes.js";
export {
  blankString,
  compareStrings,
  fromAscii,
  LuaString,
  newString,
  toLatin1,
} from "./string.js";
export { Table } from "./table.js";
