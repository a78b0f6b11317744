/** `<typein-player>` for anyone's page: it opens any file that typein reads. */

import { type Machine, Program, type Request } from "#files-engine";
import { problemOf } from "../common/problem";
import { loadFilesEngine } from "./files-engine";
import { ListingPlayer } from "./listing-player";

/** Takes off the indentation that the page's markup gave to a listing. */
function unindented(text: string): string {
  return text.replace(/^[ \t]+/gm, "").trim();
}

async function fetchFile(source: string): Promise<{ name: string; bytes: Uint8Array }> {
  const url = new URL(source, document.baseURI);
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`The server answered ${response.status} ${response.statusText}.`);
  }
  const name = url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
  return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
}

class EmbeddedPlayer extends ListingPlayer<Machine> {
  static readonly observedAttributes = ["src", "game", "machine"];

  /** Counts the loads that were begun, so that a slow one cannot replace a later one. */
  #loads = 0;
  #hasLoaded = false;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#hasLoaded) {
      return;
    }
    this.#hasLoaded = true;
    if (document.readyState === "loading") {
      // The element's text may not have been parsed yet.
      document.addEventListener("DOMContentLoaded", () => void this.#load(), { once: true });
    } else {
      void this.#load();
    }
  }

  attributeChangedCallback(): void {
    if (this.#hasLoaded) {
      void this.#load();
    }
  }

  /**
   * Restarts the program and plays a script at once, as `typein run --script` does. The machine is
   * left paused. It throws an error if the script fails.
   */
  runScript(script: string): void {
    try {
      this.machine?.runScript(script, this.seed());
    } catch (thrown) {
      const { title, faults } = problemOf(thrown, "The script failed");
      throw new Error([title, ...faults.map((fault) => fault.message)].join(": "));
    } finally {
      this.refresh();
    }
  }

  #request(): Request {
    const given = (name: string): string | undefined => this.getAttribute(name) ?? undefined;
    return {
      machine: given("machine"),
      from: given("from"),
      ram: given("ram"),
      video: given("video"),
      escapes: given("escapes"),
      listing: Number(given("listing")) || undefined,
      noPort: this.hasAttribute("no-port"),
    };
  }

  /** What the attributes and the text ask for, as a way to open it. */
  async #source(): Promise<((request: Request) => Program) | undefined> {
    const source = this.getAttribute("src");
    const game = this.getAttribute("game");
    const text = unindented(this.textContent);
    if (source) {
      const { name, bytes } = await fetchFile(source);
      return (request) => Program.open(name, bytes, request);
    }
    if (game) {
      return (request) => Program.game(game, request);
    }
    if (text) {
      return (request) => Program.ofText("listing.bas", text, request);
    }
    return this.hasAttribute("machine") ? Program.prompt : undefined;
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    try {
      const [open] = await Promise.all([this.#source(), loadFilesEngine()]);
      if (open && load === this.#loads) {
        this.#open(open, this.#request());
      }
    } catch (thrown) {
      if (load === this.#loads) {
        this.notify(problemOf(thrown, `Cannot load ${this.getAttribute("src") ?? "the player"}`));
      }
    }
  }

  #open(open: (request: Request) => Program, request: Request): void {
    try {
      const program = open(request);
      this.start(program);
      program.free();
    } catch (thrown) {
      const problem = problemOf(thrown, "Cannot start the program");
      const answers = problem.choices.map((choice) => ({
        label: choice.label,
        choose: () => this.#open(open, choice.request),
      }));
      this.notify(problem, answers);
    }
  }
}

if (!customElements.get("typein-player")) {
  customElements.define("typein-player", EmbeddedPlayer);
}
