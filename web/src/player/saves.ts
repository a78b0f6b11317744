/** What the machine has SAVEd, kept under the screen until it is downloaded or the page closes. */

import downloadIcon from "lucide-static/icons/download.svg";
import type { NamedBytes } from "#page-engine";
import { button, element } from "../common/dom";
import { download } from "../common/download";
import { icon } from "../common/icon";

export class Saves {
  readonly element = element(
    "div",
    { class: "tray", role: "group", "aria-label": "What the machine saved", hidden: true },
    element("span", { class: "caption" }, "Saved"),
  );

  add({ name, bytes }: NamedBytes): void {
    const save = (): void => download(name, bytes);
    this.element.append(button({ class: "chip" }, save, icon(downloadIcon), name));
    this.element.hidden = false;
  }
}
