/** BASIC for CodeMirror. Every answer comes from the engine's `Analysis`. */

import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { type Diagnostic, linter } from "@codemirror/lint";
import { type EditorState, type Extension, Facet, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  hoverTooltip,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { Analysis, type MachineName, type Underline } from "#engine";
import { element } from "../common/dom";

/** Past this length, colours wait for a pause in the typing. */
const MOST_COLOURED_AT_ONCE = 8000;
const PAUSE_MILLISECONDS = 250;

const machineFacet = Facet.define<MachineName, MachineName>({
  combine: (names) => names[0] ?? "zx81",
});

let latest: { text: Text; machine: MachineName; analysis: Analysis } | undefined;

/** The analysis of the editor's text. It lasts until the next call. */
export function analysisOf(state: EditorState): Analysis {
  const machine = state.facet(machineFacet);
  if (latest?.text !== state.doc || latest.machine !== machine) {
    const analysis = new Analysis(state.doc.toString(), machine);
    latest?.analysis.free();
    latest = { text: state.doc, machine, analysis };
  }
  return latest.analysis;
}

function isMachineChanged({ state, startState }: ViewUpdate): boolean {
  return state.facet(machineFacet) !== startState.facet(machineFacet);
}

class Colours {
  marks: DecorationSet;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(view: EditorView) {
    this.marks = Colours.#of(view.state);
  }

  static #of(state: EditorState): DecorationSet {
    const marks = analysisOf(state)
      .colours()
      .map(({ from, to, kind }) => Decoration.mark({ class: `basic-${kind}` }).range(from, to));
    return Decoration.set(marks);
  }

  update(update: ViewUpdate): void {
    const { view, state, docChanged, changes } = update;
    if (docChanged && state.doc.length > MOST_COLOURED_AT_ONCE) {
      this.marks = this.marks.map(changes);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.marks = Colours.#of(view.state);
        view.dispatch();
      }, PAUSE_MILLISECONDS);
    } else if (docChanged || isMachineChanged(update)) {
      this.marks = Colours.#of(state);
    }
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }
}

function diagnostic(fault: Underline, text: Text): Diagnostic {
  const { from, to, isError, message, hint, fixes } = fault;
  return {
    from,
    to,
    severity: isError ? "error" : "warning",
    message: hint ? `${message}\n${hint}` : message,
    actions: fixes.map(({ title, edits }) => ({
      name: title,
      apply: (view) => {
        // The edits hold places in the text as it was checked.
        if (view.state.doc === text) {
          view.dispatch({ changes: edits });
        }
      },
    })),
  };
}

const complete: CompletionSource = (context) => {
  if (!context.explicit && !context.matchBefore(/[a-z]{2}|\{\w*/i)) {
    return null;
  }
  const found = analysisOf(context.state).completions(context.pos);
  const options = found.map(({ label, detail, edit }) => ({ label, detail, apply: edit.insert }));
  const typed = found[0] && context.state.sliceDoc(found[0].edit.from, context.pos);
  // A word that is already whole is left alone, so that Enter starts a new line.
  const isWhole = options.some(({ label }) => label.toUpperCase() === typed?.toUpperCase());
  return found[0] && !isWhole ? { from: found[0].edit.from, options, filter: false } : null;
};

const hover = hoverTooltip((view, position) => {
  const found = analysisOf(view.state).hover(position);
  const create = (): { dom: HTMLElement } => ({
    dom: element("div", { class: "basic-hover" }, element("code", {}, found?.code), found?.text),
  });
  return found ? { pos: found.from, end: found.to, above: true, create } : null;
});

const colours = ViewPlugin.fromClass(Colours, { decorations: (plugin) => plugin.marks });

const faults = linter(
  ({ state }) =>
    analysisOf(state)
      .faults()
      .map((fault) => diagnostic(fault, state.doc)),
  { delay: PAUSE_MILLISECONDS, needsRefresh: isMachineChanged },
);

const completion = autocompletion({ override: [complete], icons: false });

export function basic(machine: MachineName): Extension {
  return [machineFacet.of(machine), colours, faults, completion, hover];
}
