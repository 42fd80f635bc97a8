import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Application, ReflectionKind, type ProjectReflection, type TypeDocOptions } from "typedoc";
import type { PluginOptions } from "typedoc-plugin-markdown";
import { docsFolder, repository } from "./paths.js";

interface Manifest {
  readonly name: string;
  readonly private?: boolean;
  readonly exports?: Readonly<Record<string, string>>;
}

/** The source file behind each name that users can import. */
function entryPoints(): Map<string, string> {
  const entries = new Map<string, string>();
  for (const name of readdirSync(join(repository, "packages"))) {
    const folder = join(repository, "packages", name);
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
    if (manifest.private) continue;
    for (const [subpath, built] of Object.entries(manifest.exports ?? {})) {
      const source = built.replace("dist", "src").replace(/\.js$/, ".ts");
      entries.set(manifest.name + subpath.slice(1), join(folder, source));
    }
  }
  return entries;
}

function improveNames(project: ProjectReflection): void {
  // TypeDoc names a module after its path, such as "core/src/engine".
  for (const module of project.children ?? []) {
    module.name = `@tidelock/${module.name.replace("/src", "")}`;
  }
  // A destructured parameter has no name, so it takes the last word of its type's.
  for (const parameter of project.getReflectionsByKind(ReflectionKind.Parameter)) {
    if (!parameter.isParameter() || parameter.name !== "__namedParameters") continue;
    const typeName = parameter.type?.type === "reference" ? parameter.type.name : "";
    parameter.name = /[A-Z][a-z]*$/.exec(typeName)?.[0].toLowerCase() ?? "options";
  }
}

/** Writes TypeDoc's reference as Markdown into `docs/api/`, a page for each entry point. */
export async function writeApiReference(): Promise<void> {
  const entries = entryPoints();
  const options: TypeDocOptions & PluginOptions = {
    name: "API reference",
    plugin: ["typedoc-plugin-markdown"],
    entryPoints: [...entries.values()].map((file) => file.replaceAll("\\", "/")),
    tsconfig: join(docsFolder, "tsconfig.api.json"),
    // One program over all the sources, so that a type links to its page in another package.
    compilerOptions: {
      paths: Object.fromEntries([...entries].map(([name, file]) => [name, [file]])),
    },
    skipErrorChecking: true,
    out: join(docsFolder, "api"),
    router: "module",
    entryFileName: "index",
    readme: "none",
    logLevel: "Warn",
    validation: { notExported: false },
    disableSources: true,
    excludeExternals: true,
    groupOrder: ["Functions", "Variables", "Classes", "Interfaces", "*"],
    hidePageHeader: true,
    hideBreadcrumbs: true,
    // Anchors of its own, since TypeDoc numbers repeated names unlike VitePress.
    useHTMLAnchors: true,
    anchorPrefix: "api-",
    useCodeBlocks: true,
    expandParameters: true,
    useHTMLEncodedBrackets: true,
    indexFormat: "table",
    parametersFormat: "table",
    propertiesFormat: "table",
    typeDeclarationFormat: "table",
    tableColumnSettings: {
      hideInherited: true,
      hideModifiers: true,
      hideOverrides: true,
      hideDefaults: true,
    },
  };
  const typedoc = await Application.bootstrapWithPlugins(options);
  const project = await typedoc.convert();
  if (project === undefined) throw new Error("TypeDoc could not read the packages");
  improveNames(project);
  await typedoc.generateOutputs(project);
  if (typedoc.logger.hasErrors()) throw new Error("TypeDoc could not write the reference");
}
