/** The tabs over the editor that show a listing's port. */

import type { MachineName } from "#engine";
import { byId } from "../common/dom";
import { Editor } from "./editor";
import { MACHINES } from "./listing";

export interface Port {
  text: string;
  machine: MachineName;
}

export class PortView {
  readonly #sourceTab = byId("source-tab", HTMLButtonElement);
  readonly #portTab = byId("port-tab", HTMLButtonElement);
  readonly #adopt = byId("adopt-port", HTMLButtonElement);
  readonly #viewer = new Editor(byId("port", HTMLElement), {
    label: "The ported listing",
    isReadOnly: true,
  });
  #port: Port | undefined;

  /** `onAdopt` makes the port a listing of its own. */
  constructor(onAdopt: (port: Port) => void) {
    this.#sourceTab.addEventListener("click", () => this.select("source"));
    this.#portTab.addEventListener("click", () => this.select("port"));
    this.#adopt.addEventListener("click", () => this.#port && onAdopt(this.#port));
  }

  show(port: Port | undefined): void {
    this.#port = port;
    byId("tabs", HTMLElement).hidden = !port;
    if (port) {
      this.#portTab.textContent = `${MACHINES[port.machine]} port`;
      this.#viewer.open(port.text, port.machine);
    } else {
      this.select("source");
    }
  }

  select(tab: "source" | "port"): void {
    const isPort = tab === "port" && this.#port !== undefined;
    this.#sourceTab.setAttribute("aria-pressed", String(!isPort));
    this.#portTab.setAttribute("aria-pressed", String(isPort));
    this.#adopt.hidden = !isPort;
    byId("port", HTMLElement).hidden = !isPort;
    byId("source", HTMLElement).hidden = isPort;
    byId("tools", HTMLElement).hidden = isPort;
  }
}
