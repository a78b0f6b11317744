/** A CodeMirror editor that holds a listing. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { forEachDiagnostic, lintKeymap, openLintPanel } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, placeholder } from "@codemirror/view";
import type { BasicError, MachineName } from "#engine";
import { analysisOf, basic } from "./language";
import { markStop, stoppedLine } from "./stopped-line";

export interface FaultCount {
  errors: number;
  warnings: number;
}

export interface EditorOptions {
  label: string;
  isReadOnly?: boolean;
  onChange?: (text: string) => void;
  onFaults?: (count: FaultCount) => void;
}

const EMPTY = 'Type 10 PRINT "HELLO", paste a whole web page, or drop a file here.';
/** The page has this key for Run. */
const RUN_KEY = "Mod-Enter";

function countFaults(state: EditorState): FaultCount {
  const count = { errors: 0, warnings: 0 };
  forEachDiagnostic(state, ({ severity }) => {
    count[severity === "error" ? "errors" : "warnings"]++;
  });
  return count;
}

export class Editor {
  readonly #view: EditorView;
  readonly #language = new Compartment();
  readonly #options: EditorOptions;

  constructor(parent: HTMLElement, options: EditorOptions) {
    this.#options = options;
    this.#view = new EditorView({ parent });
  }

  get hasErrors(): boolean {
    return analysisOf(this.#view.state)
      .faults()
      .some((fault) => fault.isError);
  }

  /** Starts afresh, with nothing to undo. */
  open(text: string, machine: MachineName): void {
    const { label, isReadOnly, onChange, onFaults } = this.#options;
    const keys = [...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap];
    const extensions = [
      this.#language.of(basic(machine)),
      history(),
      highlightActiveLine(),
      stoppedLine,
      placeholder(EMPTY),
      keymap.of(keys.filter(({ key }) => key !== RUN_KEY)),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorState.readOnly.of(isReadOnly ?? false),
      EditorView.updateListener.of(({ state, docChanged }) => {
        if (docChanged) {
          onChange?.(state.doc.toString());
        }
        onFaults?.(countFaults(state));
      }),
    ];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
    this.#view.scrollDOM.scrollTop = 0;
  }

  setMachine(machine: MachineName): void {
    this.#view.dispatch({ effects: this.#language.reconfigure(basic(machine)) });
  }

  insert(text: string): void {
    this.#view.dispatch(this.#view.state.replaceSelection(text), { scrollIntoView: true });
  }

  /** It throws the engine's `Problem` if the listing cannot be renumbered. Gives the warnings. */
  renumber(): string[] {
    const { edits, warnings } = analysisOf(this.#view.state).renumber();
    this.#view.dispatch({ changes: edits });
    return warnings;
  }

  /** Marks the line of an error and brings it into view, or takes the mark away. */
  showError(error: BasicError | undefined): void {
    const view = this.#view;
    const position =
      error?.line === undefined ? undefined : analysisOf(view.state).lineStart(error.line);
    if (!error || position === undefined) {
      view.dispatch({ effects: markStop.of(undefined) });
      return;
    }
    view.dispatch({ effects: markStop.of({ position, report: error.text }) });
    // Only the editor scrolls: on a phone, the page stays at the machine.
    view.scrollDOM.scrollTop = view.lineBlockAt(position).top - view.scrollDOM.clientHeight / 3;
  }

  showFaults(): void {
    openLintPanel(this.#view);
  }

  focus(): void {
    this.#view.focus();
  }
}
