import { preview, type PreviewServer } from "vite";
import { base, docsFolder } from "./paths.js";

/** Serves the built site as plain files, on loopback only. A port that is taken gives the next. */
export function serveSite(port?: number): Promise<PreviewServer> {
  const listen = { host: "127.0.0.1", port };
  return preview({ configFile: false, root: docsFolder, base, appType: "mpa", preview: listen });
}
