import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, inject } from "vitest";
import { installProject, root } from "../../scripts/workspace.js";
import { testCommands } from "./commands.js";

const project = join(inject("install").scratch, "from-git");

// npm clones the repository, so this tests the last commit.
beforeAll(() => installProject(project, [`git+${pathToFileURL(root)}`]));

testCommands(project);
