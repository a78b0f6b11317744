/** The graphics characters and control codes of a machine, as buttons that type their escapes. */

import { type MachineName, palette } from "#engine";
import { button, fill } from "../common/dom";
import { glyph } from "../common/glyph";
import { rove } from "../common/roving";
import type { Editor } from "./editor";

export function fillPalette(parent: HTMLElement, machine: MachineName, editor: Editor): void {
  const buttons = palette(machine).map(({ text, name, rows }) => {
    const attributes = {
      "aria-label": name,
      title: `${name}: ${text}`,
      class: !rows && "control-code",
    };
    const type = ({ detail }: MouseEvent): void => {
      editor.insert(text);
      // After a click the typing goes on; after a key, the choosing does.
      if (detail > 0) {
        editor.focus();
      }
    };
    return button(attributes, type, rows ? glyph(rows) : text);
  });
  rove(buttons);
  fill(parent, ...buttons);
}
