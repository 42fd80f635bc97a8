/** The rewritten VM as base64. The build writes this module. */
declare const binary: string;
export default binary;
