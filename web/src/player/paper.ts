/** The printer's paper, which comes out under the screen once a program prints. */

import downloadIcon from "lucide-static/icons/download.svg";
import tearIcon from "lucide-static/icons/scissors.svg";
import type { Machine } from "#page-engine";
import { button, context, element } from "../common/dom";
import { download } from "../common/download";
import { icon } from "../common/icon";

const FILES = ["paper.txt", "paper.png"];

export class Paper {
  readonly #canvas = element("canvas", { role: "img", "aria-label": "The printer’s paper" });
  readonly #roll = element("div", { class: "roll", tabindex: "0" }, this.#canvas);
  readonly element: HTMLElement;
  /** The machine that has printed what is shown, or what is left of one that has gone. */
  #printer: Pick<Machine, "paperFile" | "tearOffPaper"> | undefined;
  #used = 0;

  constructor() {
    const chip = (markup: string, label: string, use: () => void): HTMLElement =>
      button({ class: "chip" }, use, icon(markup), label);
    const save = (name: string): void => download(name, this.#printer?.paperFile(name) ?? "");
    this.element = element(
      "div",
      { class: "tray", role: "group", "aria-label": "Printer", hidden: true },
      this.#roll,
      element("span", { class: "caption" }, "Printer"),
      ...FILES.map((name) => chip(downloadIcon, name, () => save(name))),
      chip(tearIcon, "Tear off", () => {
        this.#printer?.tearOffPaper();
        this.element.hidden = true;
      }),
    );
  }

  /** Shows the end of the paper, if more has been printed. */
  show(machine: Machine): void {
    const used = machine.paperUsed();
    if (used === this.#used) {
      return;
    }
    this.#used = used;
    this.#printer = used > 0 ? machine : undefined;
    this.element.hidden = used === 0;
    const { width, height, rgba } = machine.paperPicture();
    this.#canvas.width = width;
    this.#canvas.height = height;
    const pixels = new ImageData(new Uint8ClampedArray(rgba), width, height);
    context(this.#canvas).putImageData(pixels, 0, 0);
    this.#roll.scrollTop = this.#roll.scrollHeight;
  }

  /** The paper of a machine that is switched off stays until the next one prints. */
  keep(machine: Machine): void {
    this.show(machine);
    if (this.#used > 0) {
      const files = new Map(FILES.map((name) => [name, machine.paperFile(name)]));
      const paperFile = (name: string): Uint8Array => files.get(name) ?? new Uint8Array();
      this.#printer = { paperFile, tearOffPaper: () => files.clear() };
      this.#used = 0;
    }
  }
}
