/**
 * For authors of Lua engines: what every Lua adapter needs and no other language does.
 * @module
 */
export { atScriptLine, bytecodeError, fileOf, isScriptFrame, type Frame } from "./errors.js";
export { MAX_FRAMES, MAX_NAME_BYTES, MAX_REPLAYED_INSTRUCTIONS } from "./errors.js";
export { runtimeError, syntaxError, unprintableError, vmFailure } from "./errors.js";
export { cannotCross, cannotWait, joinLine } from "./host-calls.js";
export { setupArguments, setupScript } from "./setup.js";
export { checkKey, duplicateKey, shapeTable } from "./tables.js";
