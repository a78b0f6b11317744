import { element } from "./dom";

const LEAST_MILLISECONDS = 2500;
const MILLISECONDS_PER_CHARACTER = 45;

/** A line of news that goes away by itself. */
export class Toast {
  readonly element = element("div", { class: "toast", role: "status" });
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Puts a text on the clipboard, and says how that went. */
  async copy(text: string, what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.say(`Copied ${what}`);
    } catch {
      this.say("This browser does not let the page copy");
    }
  }

  say(message: string): void {
    this.element.textContent = message;
    clearTimeout(this.#timer);
    const time = LEAST_MILLISECONDS + message.length * MILLISECONDS_PER_CHARACTER;
    this.#timer = setTimeout(() => this.element.replaceChildren(), time);
  }
}
