/** Marks the line at which BASIC stopped with an error, until the text changes or runs again. */

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface Stop {
  /** A place in the line. */
  position: number;
  /** As the machine shows it. */
  report: string;
}

export const markStop = StateEffect.define<Stop | undefined>();

export const stoppedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const effect = effects.find((each) => each.is(markStop));
    const stop: Stop | undefined = effect?.value;
    if (stop) {
      const attributes = { class: "basic-stopped", "data-report": stop.report };
      const start = state.doc.lineAt(stop.position).from;
      return Decoration.set(Decoration.line({ attributes }).range(start));
    }
    return effect || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
