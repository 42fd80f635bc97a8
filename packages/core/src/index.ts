/**
 * Run users' scripts under limits that hold.
 * @module
 */
export { hostFunction, hostFunctionFor, printer } from "./api/declare.js";
export type { Api, Declaration, DeclaredFunction, Declarer, Signature } from "./api/declare.js";
export type { Arguments, HostCall, Outgoing, Printer, Returned } from "./api/declare.js";
export { Mismatch } from "./api/mismatch.js";
export { t } from "./api/types.js";
export type { Fields, Infer, InferFields, Param, Shape, Type } from "./api/types.js";
export * from "./definitions/index.js";
export type { Engine, Manifest } from "./engine/engine.js";
export { TidelockError, type ErrorCode } from "./errors.js";
export { defaultLimits, type Limits } from "./limits.js";
export type { CallOptions, ModuleResolver, Policy, ResolvedModule } from "./options.js";
export type { RunOptions, RuntimeOptions } from "./options.js";
export { bareMessage, describeError } from "./result.js";
export type { ErrorResult, LimitResult, OkResult, Result, ResultBase } from "./result.js";
export type { OutputLevel, OutputLine, Profile, ScriptError, StopReason, Usage } from "./result.js";
export { createRuntime, type Runtime } from "./runtime.js";
export type { Sandbox } from "./sandbox.js";
export type { Source } from "./source.js";
export { toDisplayText, type Text } from "./text.js";
export { Float, float, isRecord, Multiple, multiple, ScriptFunction } from "./values.js";
export type { Value } from "./values.js";
