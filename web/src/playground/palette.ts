/** The graphics characters and control codes of a machine, as buttons that type their escapes. */

import { type MachineName, palette } from "#engine";
import { button, fill } from "../common/dom";
import { glyph } from "../common/glyph";
import { rove } from "../common/roving";

export function fillPalette(
  parent: HTMLElement,
  machine: MachineName,
  insert: (text: string) => void,
): void {
  const buttons = palette(machine).map(({ text, name, rows }) => {
    const attributes = {
      "aria-label": name,
      title: `${name}: ${text}`,
      class: !rows && "control-code",
    };
    const made = button(attributes, () => insert(text), rows ? glyph(rows) : text);
    // A click leaves the cursor in the editor.
    made.addEventListener("mousedown", (event) => event.preventDefault());
    return made;
  });
  rove(buttons);
  fill(parent, ...buttons);
}
