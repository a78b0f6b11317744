/** The listing that is open: in the editor, among the drafts, and on the machine. */

import type { Choice, MachineName, Program, Request } from "#engine";
import { button, byId, fill } from "../common/dom";
import { problemOf } from "../common/problem";
import type { Toast } from "../common/toast";
import type { ListingPlayer } from "../embed/listing-player";
import type { Answer } from "../player/notice";
import { type Draft, newDraftId, watchDrafts, writeDraft } from "./drafts";
import { Editor, type FaultCount } from "./editor";
import { flagsIn, isMachineName, type Listing, MACHINE_NAMES, MACHINES } from "./listing";
import { showNotes } from "./notes";
import { fillPalette } from "./palette";
import { PortView } from "./port-view";
import { openListing, openUpload, type Upload, using } from "./programs";

/** A file that a listing was found in. It runs in place of the listing until that is changed. */
export interface OpenFile {
  upload: Upload;
  /** A tape, disk or snapshot, which a draft cannot hold. */
  isImage: boolean;
  reopen(request: Request): void;
}

/** Where a listing has come from. One with no draft becomes a draft when it is first changed. */
export interface Origin {
  draft?: string;
  file?: OpenFile;
  /** A bundled game's own listing for each machine, until it is changed. */
  versions?: Listing[];
}

function counted(count: number, noun: string): string[] {
  return count === 0 ? [] : [`${count} ${noun}${count === 1 ? "" : "s"}`];
}

function showFaultCount({ errors, warnings }: FaultCount): void {
  const summary = byId("faults", HTMLElement);
  const counts = [...counted(errors, "error"), ...counted(warnings, "warning")];
  summary.textContent = counts.join(", ") || "No faults";
  summary.classList.toggle("errors", errors > 0);
  summary.classList.toggle("warnings", warnings > 0);
}

export class Workspace {
  readonly editor = new Editor(byId("source", HTMLElement), {
    label: "The listing",
    onChange: (text) => this.#change({ text }),
    onFaults: showFaultCount,
  });
  readonly player: ListingPlayer;
  readonly #toast: Toast;
  readonly #title = byId("title", HTMLInputElement);
  readonly #portView = new PortView(({ text, machine }) => {
    const title = `${this.#listing.title} (${MACHINES[machine]})`;
    this.create({ title, text, machine, writtenFor: machine });
  });
  #listing: Listing = { title: "", text: "", machine: "zx81", writtenFor: "zx81" };
  #origin: Origin = {};
  #isUnsaved = false;

  constructor(player: ListingPlayer, toast: Toast) {
    this.player = player;
    this.#toast = toast;
    this.#title.addEventListener("input", () => this.#change({ title: this.#title.value }));
    player.addEventListener("basicerror", ({ detail }) => {
      this.#portView.select("source");
      this.editor.showError(detail);
    });
    watchDrafts((draft) => this.#follow(draft));
    addEventListener("beforeunload", (event) => this.#isUnsaved && event.preventDefault());
  }

  get listing(): Listing {
    return this.#listing;
  }

  get draft(): string | undefined {
    return this.#origin.draft;
  }

  /** Whether another listing may be opened. It asks if this one could not be stored. */
  mayLeave(): boolean {
    return !this.#isUnsaved || confirm("This browser could not keep your listing. Leave it?");
  }

  /** Opens a listing and runs it. */
  open(listing: Listing, origin: Origin): void {
    this.#listing = listing;
    this.#origin = origin;
    this.#isUnsaved = false;
    this.editor.open(listing.text, listing.writtenFor);
    this.#portView.select("source");
    this.#showListing();
    this.#showMachine();
    this.run();
  }

  /** Opens a listing as a new entry of the browser's history, and as a draft unless it is empty. */
  create(listing: Listing, file?: OpenFile): void {
    if (!this.mayLeave()) {
      return;
    }
    history.pushState(null, "", location.pathname);
    this.open(listing, { file });
    if (!file?.isImage && listing.text !== "") {
      this.#change({});
    }
  }

  /** It throws the engine's `Problem` if the listing has errors. */
  program(): Program {
    const { file } = this.#origin;
    return file ? openUpload(file.upload) : openListing(this.#listing);
  }

  /** Tells whether the program has started. */
  run(): boolean {
    this.editor.showError(undefined);
    try {
      using(this.program(), (program) => {
        const { machine, port, notes } = program.details();
        this.#portView.show(port === undefined ? undefined : { text: port, machine });
        showNotes(notes, (choice) => this.#answer(choice));
        this.player.start(program);
      });
      return true;
    } catch (thrown) {
      const problem = problemOf(thrown, "The listing cannot run");
      this.#portView.show(undefined);
      showNotes([], (choice) => this.#answer(choice));
      this.player.notify(problem, this.#waysOn(problem.choices));
      return false;
    }
  }

  /** Keeps the listing as it is, if another BASIC's port can be made of it. */
  chooseMachine(machine: MachineName): void {
    const { versions } = this.#origin;
    const version = versions?.find((each) => each.machine === machine) ?? versions?.[0];
    if (version) {
      this.open({ ...version, machine }, { versions });
    } else {
      const { text, writtenFor, flags } = this.#listing;
      const isSound = text.trim() !== "" && !this.editor.hasErrors;
      this.#reread({
        machine,
        writtenFor: isSound ? writtenFor : machine,
        flags: flagsIn({ ...flags, noPort: false }),
      });
    }
    this.#portView.select("port");
  }

  /** Lets go of a draft that has been deleted. The next change makes a new one. */
  forget(draft: string): void {
    if (this.#origin.draft === draft) {
      this.#origin = {};
      this.#showListing();
    }
  }

  /** A listing that cannot be ported can always go back to its own machine. */
  #waysOn(choices: readonly Choice[]): Answer[] {
    const { machine, writtenFor } = this.#listing;
    const home = { label: `Run on the ${MACHINES[writtenFor]}`, request: { machine: writtenFor } };
    const isOffered = choices.some(({ request }) => request.machine === writtenFor);
    const all = machine === writtenFor || isOffered ? choices : [home, ...choices];
    return all.map((choice) => this.#answer(choice));
  }

  #answer({ label, request }: Choice): Answer {
    const { file } = this.#origin;
    const { machine } = request;
    const choose = (): void => {
      if (file) {
        file.reopen(request);
      } else if (isMachineName(machine) && machine !== this.#listing.machine) {
        this.chooseMachine(machine);
      } else {
        this.#reread({ flags: flagsIn(request) });
      }
    };
    return { label, choose };
  }

  /** Runs the same text in another way, which by itself makes no draft of it. */
  #reread(changes: Partial<Listing>): void {
    this.#origin.file = undefined;
    if (this.#origin.draft) {
      this.#change(changes);
    } else {
      this.#listing = { ...this.#listing, ...changes };
    }
    this.editor.setMachine(this.#listing.writtenFor);
    this.#showMachine();
    this.run();
  }

  #change(changes: Partial<Listing>): void {
    this.#listing = { ...this.#listing, ...changes };
    const draft = this.#origin.draft ?? newDraftId();
    if (draft !== this.#origin.draft) {
      history.replaceState({ draft }, "", location.pathname);
    }
    this.#origin = { draft, file: "text" in changes ? undefined : this.#origin.file };
    const isKept = writeDraft(draft, this.#listing);
    if (!isKept && !this.#isUnsaved) {
      this.#toast.say("This browser will not keep your listing. Download or share it.");
    }
    this.#isUnsaved = !isKept;
    this.#showListing();
  }

  /** Shows what another tab has made of the same draft, so that neither undoes the other. */
  #follow({ id, listing }: Draft): void {
    if (id === this.#origin.draft) {
      this.#listing = listing;
      this.#origin = { draft: id };
      this.editor.open(listing.text, listing.writtenFor);
      this.#showListing();
      this.#showMachine();
    }
  }

  #showListing(): void {
    const { title } = this.#listing;
    if (this.#title.value !== title) {
      this.#title.value = title;
    }
    document.title = `${title || "Untitled"} · typein`;
    const kept = this.#isUnsaved ? "Not saved" : "Saved in this browser";
    byId("kept", HTMLElement).textContent = this.#origin.draft ? kept : "";
  }

  #showMachine(): void {
    const { machine, writtenFor } = this.#listing;
    const group = byId("machines", HTMLElement);
    const hadFocus = group.matches(":focus-within");
    const choice = (name: MachineName): HTMLElement =>
      button(
        { "aria-pressed": String(name === machine) },
        () => this.chooseMachine(name),
        MACHINES[name],
      );
    const buttons = MACHINE_NAMES.map(choice);
    fill(group, ...buttons);
    if (hadFocus) {
      buttons[MACHINE_NAMES.indexOf(machine)]?.focus();
    }
    fillPalette(byId("palette", HTMLElement), writtenFor, this.editor);
  }
}
