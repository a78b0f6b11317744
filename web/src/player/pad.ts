/** A row of just the keys that the program reads, big enough for thumbs. */

import type { Machine } from "#page-engine";
import { element, fill } from "../common/dom";
import { rove } from "../common/roving";
import { makeHoldable } from "./hold";
import { plainKey } from "./host-keys";

const LABELS: Record<string, string> = {
  " ": "Space",
  Enter: "Enter",
  Backspace: "Delete",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowUp: "↑",
  ArrowRight: "→",
};

/** What works the joystick while the keys stand in for it. */
export const JOYSTICK_KEYS = ["ArrowLeft", "ArrowDown", "ArrowUp", "ArrowRight", " "];

export class Pad {
  readonly element = element("div", {
    class: "pad",
    role: "group",
    "aria-label": "The keys that the program reads",
    hidden: true,
  });

  /** `keys` are named as in a `KeyboardEvent`. */
  fitTo(machine: Machine, keys: readonly string[]): void {
    const buttons = keys.map((key) => {
      const label = LABELS[key] ?? key.toUpperCase();
      const kind = label.length > 1 ? "cap word" : "cap";
      const button = element("button", { type: "button", class: kind }, label);
      makeHoldable(button, {
        press: (finger) => {
          button.classList.add("down");
          machine.keyDown(plainKey(finger, key));
        },
        release: (finger) => {
          button.classList.remove("down");
          machine.release(finger);
        },
      });
      return button;
    });
    rove(buttons);
    fill(this.element, element("span", { class: "caption" }, "Keys"), ...buttons);
    this.element.hidden = keys.length === 0;
  }
}
