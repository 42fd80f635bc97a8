/**
 * For authors of Lua engines: what every Lua adapter needs and no other language does.
 * @module
 */
export { atScriptLine, bytecodeError, cannotWait, fileOf, isScriptFrame } from "./errors.js";
export { MAX_FRAMES, runtimeError, syntaxError, unprintableError, type Frame } from "./errors.js";
export { setupScript } from "./setup.js";
export { shapeTable } from "./tables.js";
