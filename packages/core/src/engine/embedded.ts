import { fromBase64 } from "#base64";

/**
 * Gives a function that compiles, once, a WebAssembly binary that is shipped as base64 in a module.
 * A module needs no file, no request and no bundler setting, so it loads wherever the code does.
 */
export function compileEmbedded(
  load: () => Promise<{ default: string }>,
): () => Promise<WebAssembly.Module> {
  let compiled: WebAssembly.Module | undefined;
  return async () => {
    const { default: base64 } = await load();
    return (compiled ??= new WebAssembly.Module(fromBase64(base64)));
  };
}
