import { markdownReference } from "@tidelock/core";
import { gardenApi, gardenApiDocs } from "@tidelock/host-garden";
import { sideporchReference } from "@tidelock/host-sideporch";
import { tildeReference } from "@tidelock/host-tilde";

const notice = "<!-- Generated from the host's declarations by `npm run docs`. -->";

/** The pages of `docs/reference/` by file name. They are committed, for readers on a code host. */
export function scriptReferences(): [file: string, markdown: string][] {
  const pages = {
    garden: markdownReference(gardenApi, { ...gardenApiDocs, title: "Garden script reference" }),
    sideporch: sideporchReference(),
    tilde: tildeReference(),
  };
  return Object.entries(pages).map(([host, page]) => [`${host}.md`, `${notice}\n\n${page}`]);
}
