/** What was decided about a listing, under the editor, with a button for each other way. */

import type { Choice, Note } from "#engine";
import { button, byId, element, fill } from "../common/dom";
import type { Answer } from "../player/notice";

export function showNotes(notes: readonly Note[], answer: (choice: Choice) => Answer): void {
  const item = ({ text, choices }: Note): HTMLElement => {
    const buttons = choices.map(answer).map(({ label, choose }) => button({}, choose, label));
    return element("li", {}, text, ...buttons);
  };
  const list = byId("notes", HTMLElement);
  fill(list, ...notes.map(item));
  list.hidden = notes.length === 0;
}
