import { RangeSet, StateEffect, StateField, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, gutter, GutterMarker } from "@codemirror/view";
import { formatCount } from "../budgets.js";
import type { RunReport } from "../protocol.js";

/** What a run has to say about the lines of one file. */
export interface RunMarks {
  readonly file: string;
  readonly report: RunReport;
}

export const setRunMarks = StateEffect.define<RunMarks | undefined>();

class Share extends GutterMarker {
  constructor(
    readonly instructions: number,
    readonly total: number,
    readonly largest: number,
  ) {
    super();
  }

  override toDOM(): Node {
    const percent = (100 * this.instructions) / this.total;
    const bar = document.createElement("div");
    bar.className = "share";
    bar.textContent = percent < 1 ? "<1%" : `${Math.round(percent)}%`;
    bar.title = `${formatCount(this.instructions)} instructions`;
    bar.style.setProperty("--heat", String(this.instructions / this.largest));
    return bar;
  }
}

function toRanges(marks: RunMarks | undefined, text: Text): Ranges {
  if (marks === undefined) return noRanges;
  const { profile, error, status } = marks.report;
  // A script can forge a place, with `load` or in an error's message.
  const isHere = ({ file, line = 0 }: { file?: string; line?: number }): boolean =>
    file === marks.file && line >= 1 && line <= text.lines;
  const all = profile?.lines.filter(({ instructions }) => instructions > 0) ?? [];
  const total = all.reduce((sum, { instructions }) => sum + instructions, 0);
  const shares = all
    .filter(isHere)
    .map(({ line, instructions }) =>
      new Share(instructions, total, all[0]!.instructions).range(text.line(line).from),
    );
  const ending =
    error && isHere(error)
      ? [Decoration.line({ class: `ended-${status}` }).range(text.line(error.line!).from)]
      : [];
  return { shares: RangeSet.of(shares, true), ending: Decoration.set(ending) };
}

interface Ranges {
  readonly shares: RangeSet<GutterMarker>;
  readonly ending: RangeSet<Decoration>;
}

const noRanges: Ranges = { shares: RangeSet.empty, ending: Decoration.none };

const ranges = StateField.define<Ranges>({
  create: () => noRanges,
  update(current, { effects, docChanged, newDoc }) {
    for (const effect of effects) if (effect.is(setRunMarks)) return toRanges(effect.value, newDoc);
    return docChanged ? noRanges : current;
  },
});

/** Shows each line's share of the instructions, and the line at which a run failed, until an edit. */
export const runMarks: Extension = [
  ranges,
  gutter({ class: "profile-gutter", markers: ({ state }) => state.field(ranges).shares }),
  EditorView.decorations.from(ranges, ({ ending }) => ending),
];
