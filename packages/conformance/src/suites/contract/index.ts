import { scenarioSuite } from "../../scenario/suite.js";
import { abort } from "./abort.js";
import { declarations } from "./declarations.js";
import { errors } from "./errors.js";
import { globals } from "./globals.js";
import { instructions } from "./instructions.js";
import { javaScript } from "./javascript.js";
import { luaThreads } from "./lua-threads.js";
import { memory } from "./memory.js";
import { modules } from "./modules.js";
import { output } from "./output.js";
import { permissions } from "./permissions.js";
import { prelude } from "./prelude.js";
import { profile } from "./profile.js";
import { promises } from "./promises.js";
import { reentry } from "./reentry.js";
import { sandboxes } from "./sandboxes.js";
import { stops } from "./stops.js";
import { strings } from "./strings.js";
import { time } from "./time.js";
import { uncatchable } from "./uncatchable.js";
import { waiting } from "./waiting.js";

export const suite = scenarioSuite("contract", [
  ...instructions,
  ...time,
  ...memory,
  ...strings,
  ...output,
  ...permissions,
  ...uncatchable,
  ...stops,
  ...abort,
  ...sandboxes,
  ...reentry,
  ...waiting,
  ...luaThreads,
  ...promises,
  ...errors,
  ...declarations,
  ...globals,
  ...prelude,
  ...modules,
  ...profile,
  ...javaScript,
]);
