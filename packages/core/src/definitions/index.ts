export { luaDefinitions } from "./lua-definitions.js";
export { markdownReference, type ReferenceOptions } from "./markdown-reference.js";
export type * from "./outline.js";
export { typeScriptDefinitions } from "./typescript-definitions.js";
export { outlineApi } from "./walk.js";
