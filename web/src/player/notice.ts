/** A message over the screen: what is wrong, and a button for each way forward. */

import type { Fault, Problem } from "#page-engine";
import { button, element, fill } from "../common/dom";

export interface Answer {
  label: string;
  choose(): void;
}

function faultElement({ message, hint, excerpt }: Fault): HTMLElement {
  return element(
    "li",
    {},
    element("p", {}, message),
    excerpt &&
      element("pre", {}, excerpt.before, element("mark", {}, excerpt.marked), excerpt.after),
    hint && element("p", { class: "hint" }, hint),
  );
}

export class Notice {
  readonly element = element("div", { class: "notice", role: "alert", hidden: true });

  get isShown(): boolean {
    return !this.element.hidden;
  }

  show({ title, faults }: Problem, answers: readonly Answer[]): void {
    const buttons = answers.map(({ label, choose }) => button({}, choose, label));
    fill(
      this.element,
      element(
        "div",
        { class: "card" },
        element("h2", {}, title),
        element("ul", { tabindex: "0" }, ...faults.map(faultElement)),
        element("div", { class: "answers" }, ...buttons),
      ),
    );
    this.element.hidden = false;
  }

  hide(): void {
    this.element.hidden = true;
  }
}
