/** The dialog of games, examples and drafts. */

import trashIcon from "lucide-static/icons/trash-2.svg";
import { button, byId, element, fill } from "../common/dom";
import { icon } from "../common/icon";
import { Display } from "../player/display";
import { allDrafts, type Draft, deleteDraft } from "./drafts";
import { allExamples, type Example } from "./examples";
import { MACHINES } from "./listing";
import { goToDraft, goToExample } from "./navigation";
import { openListing, using } from "./programs";
import type { Workspace } from "./workspace";

const PICTURE_SEED = 1;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Runs an example for its picture, a second at a time so that the page stays alive. */
async function takePicture(example: Example, frame: HTMLElement): Promise<void> {
  const machine = using(openListing(example.listing), (program) => program.start(PICTURE_SEED));
  for (let second = 0; second < example.seconds; second++) {
    machine.skip(1);
    await new Promise((resolve) => setTimeout(resolve));
  }
  const display = new Display(frame);
  display.show(machine);
  frame.append(display.canvas);
  machine.free();
}

export class Library {
  readonly #dialog = byId("library", HTMLDialogElement);
  readonly #workspace: Workspace;
  readonly #pictures: { example: Example; frame: HTMLElement }[] = [];
  #isDrawing = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    for (const example of allExamples()) {
      byId(example.isGame ? "games" : "examples", HTMLElement).append(this.#card(example));
    }
  }

  show(): void {
    this.#listDrafts();
    this.#dialog.showModal();
    void this.#drawPictures();
  }

  async #drawPictures(): Promise<void> {
    if (this.#isDrawing) {
      return;
    }
    this.#isDrawing = true;
    for (let next = this.#pictures[0]; next && this.#dialog.open; next = this.#pictures[0]) {
      this.#pictures.shift();
      await takePicture(next.example, next.frame);
    }
    this.#isDrawing = false;
  }

  #card(example: Example): HTMLElement {
    const { title, machine } = example.listing;
    const frame = element("span", { class: "picture" });
    this.#pictures.push({ example, frame });
    const choose = (): void => {
      this.#dialog.close();
      goToExample(this.#workspace, example);
      this.#workspace.player.focus();
    };
    return button(
      { class: "card" },
      choose,
      frame,
      element("strong", {}, title),
      element("span", { class: "eyebrow" }, MACHINES[machine]),
      element("span", { class: "about" }, example.about),
    );
  }

  #listDrafts(): void {
    const drafts = allDrafts();
    byId("drafts-section", HTMLElement).hidden = drafts.length === 0;
    fill(byId("drafts", HTMLElement), ...drafts.map((draft) => this.#row(draft)));
  }

  #row(draft: Draft): HTMLElement {
    const title = draft.listing.title || "Untitled";
    const choose = (): void => {
      this.#dialog.close();
      goToDraft(this.#workspace, draft);
    };
    const remove = (): void => {
      if (confirm(`Delete “${title}”? This cannot be undone.`)) {
        deleteDraft(draft.id);
        this.#workspace.forget(draft.id);
        this.#listDrafts();
      }
    };
    const facts = `${MACHINES[draft.listing.machine]} · ${WHEN.format(draft.changed)}`;
    return element(
      "li",
      {},
      button({ class: "draft" }, choose, element("strong", {}, title), element("span", {}, facts)),
      button({ class: "button plain", "aria-label": `Delete ${title}` }, remove, icon(trashIcon)),
    );
  }
}
