/** The machine's own keyboard, for several fingers or a mouse. */

import type { Cap, Legend, Machine } from "#page-engine";
import { element, fill } from "../common/dom";
import { glyph } from "../common/glyph";
import { rove } from "../common/roving";
import { makeHoldable } from "./hold";

function legendElement({ mode, face }: Legend): HTMLElement {
  const legend = element("span", { class: `legend ${mode}` });
  if ("text" in face) {
    legend.append(face.text);
    legend.classList.toggle("long", face.text.length > 5);
  } else if ("glyph" in face) {
    legend.append(glyph(face.glyph));
  } else {
    legend.classList.add("colour");
    legend.style.background = `#${face.colour.rgb.toString(16).padStart(6, "0")}`;
  }
  return legend;
}

function description({ face, how }: Legend): string {
  const name = "text" in face ? face.text : "colour" in face ? face.colour.name : "A graphic";
  return `${name}: ${how}`;
}

export class Keyboard {
  readonly element = element("div", {
    class: "keyboard",
    role: "group",
    "aria-label": "The machine’s keyboard",
    hidden: true,
  });
  #caps: { name: string; button: HTMLButtonElement }[] = [];

  /** `onChange` is called whenever a key goes down or up. */
  fitTo(machine: Machine, onChange: () => void): void {
    const rows = machine.keyboard().rows;
    const widths = rows.map((row) => row.reduce((sum, cap) => sum + cap.width, 0));
    this.element.style.setProperty("--units", String(Math.max(...widths)));
    this.#caps = [];
    const rowElement = (row: Cap[]): HTMLElement =>
      element("div", { class: "row" }, ...row.map((cap) => this.#place(cap, machine, onChange)));
    fill(this.element, ...rows.map(rowElement));
    rove(this.#caps.map((cap) => cap.button));
  }

  showDown(machine: Machine): void {
    for (const { name, button } of this.element.hidden ? [] : this.#caps) {
      button.classList.toggle("down", machine.isCapDown(name));
    }
  }

  #place(cap: Cap, machine: Machine, onChange: () => void): HTMLElement {
    const { name, label, legends } = cap;
    const place = element("div", { class: name ? "place" : "gap" });
    place.style.setProperty("--width", String(cap.width));
    if (!name) {
      return place;
    }
    const button = element(
      "button",
      {
        type: "button",
        class: "cap",
        "aria-label": label,
        title: legends.map(description).join("\n"),
      },
      element("span", { class: label.length > 2 ? "label word" : "label" }, label),
      ...legends.map(legendElement),
    );
    makeHoldable(button, {
      press: (finger) => {
        machine.pressCap(finger, name);
        onChange();
      },
      release: (finger) => {
        machine.release(finger);
        onChange();
      },
    });
    this.#caps.push({ name, button });
    place.append(button);
    return place;
  }
}
