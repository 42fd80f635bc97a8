/** The rewritten VM as base64. The build writes this module; see `rewrite/`. */
declare const base64: string;
export default base64;
