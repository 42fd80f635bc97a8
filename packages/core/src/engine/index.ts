/**
 * For engine authors: the interface that an adapter implements, and the parts all adapters share.
 * @module
 */
export { argumentCount, type ApiMembers, type ApiNode, type Binding } from "../api/bind.js";
export { engineLimits, type EngineLimit } from "../limits.js";
export type { Profiler } from "../profiler.js";
export { hostChunkName, type Chunk } from "../source.js";
export { fromBytes, toBytes, toDisplayText } from "../text.js";
export { readsAsInteger, setField } from "../values.js";
export { CopyIn } from "./copy-in.js";
export { CopyOut } from "./copy-out.js";
export { MAX_DEPTH, ValueError } from "./value-error.js";
export { compileEmbedded, Grace, instantiate } from "./webassembly.js";
export { HostFailure, toFailure } from "./engine.js";
export type { Engine, Environment, Manifest, Meter, Outcome } from "./engine.js";
export type { Reply, State, Template, Unit } from "./engine.js";
export { setUp } from "./set-up.js";
export { FunctionTable } from "./function-table.js";
