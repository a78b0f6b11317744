/** The screen for screen readers: all of it to browse, and each new row read out as it comes. */

import { element } from "../common/dom";

export class Narrator {
  readonly #text = element("pre", { role: "document", "aria-label": "The screen as text" });
  readonly #news = element("div", { "aria-live": "polite" });
  readonly element = element("div", { class: "unseen" }, this.#text, this.#news);

  tell(screen: string, isListening: boolean): void {
    const before = new Set(this.#text.textContent.split("\n"));
    const news = screen.split("\n").filter((row) => !before.has(row));
    this.#text.textContent = screen;
    if (isListening && news.length > 0) {
      this.#news.textContent = news.join("\n");
    }
  }
}
