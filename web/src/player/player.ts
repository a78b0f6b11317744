/** The element that plays a machine: it joins the engine to the display, sound and keys. */

import type { Action, BasicError, Machine, NamedBytes, Problem, Status } from "#page-engine";
import { element } from "../common/dom";
import { problemOf } from "../common/problem";
import { randomSeed } from "../common/seed";
import { Toast } from "../common/toast";
import { onFileDropped, readUpload } from "../common/upload";
import { Clock } from "./clock";
import { Display } from "./display";
import { CENTRED, readGamepads } from "./gamepad";
import { bareKey, fingerOf, hostKey } from "./host-keys";
import { Keyboard } from "./keyboard";
import { Narrator } from "./narrator";
import { type Answer, Notice } from "./notice";
import { JOYSTICK_KEYS, Pad } from "./pad";
import { Paper } from "./paper";
import style from "./player.css?text";
import { Saves } from "./saves";
import { Sound } from "./sound";
import { type Command, commandOfLetter, Toolbar } from "./toolbar";

/** How often the controls, the paper and the text for screen readers catch up with the machine. */
const REFRESH_SECONDS = 0.2;

declare global {
  interface HTMLElementEventMap {
    basicerror: CustomEvent<BasicError>;
  }
}

function copyControls({ speed, isMuted, keysAreJoystick }: Status, machine: Machine): void {
  machine.setSpeed(speed);
  if (isMuted) {
    machine.perform("mute");
  }
  if (keysAreJoystick) {
    machine.perform("joystick");
  }
}

export class Player<Kind extends Machine = Machine> extends HTMLElement {
  readonly #stage = element("div", {
    class: "screen",
    tabindex: "0",
    role: "application",
    "aria-label": "The machine. It takes the keys until you press Tab.",
  });
  readonly #display = new Display(this.#stage);
  readonly #keyboard = new Keyboard();
  readonly #pad = new Pad();
  readonly #notice = new Notice();
  readonly #toast = new Toast();
  readonly #narrator = new Narrator();
  readonly #paper = new Paper();
  readonly #saves = new Saves();
  readonly #toolbar = new Toolbar(
    (command) => this.#obey(command),
    (speed) => {
      this.playbackRate = speed;
    },
  );
  readonly #sound = new Sound((queued, wanted) => this.#machine?.noteSoundQueue(queued, wanted));
  readonly #clock = new Clock((seconds) => this.#tick(seconds));
  readonly #sight = new IntersectionObserver((entries) => {
    this.#isInSight = entries.at(-1)?.isIntersecting ?? false;
    this.#startOrStop();
  });
  #machine: Kind | undefined;
  #status: Status | undefined;
  #keysRead: readonly string[] = [];
  #isInSight = false;
  #isScreenNew = false;
  #secondsSinceRefresh = 0;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = [sheet];
    this.#stage.append(this.#display.canvas, element("span", { class: "hint" }, "Click to play"));
    root.append(
      element("div", { class: "stage" }, this.#stage, this.#toast.element, this.#notice.element),
      this.#narrator.element,
      this.#pad.element,
      this.#keyboard.element,
      this.#toolbar.element,
      this.#saves.element,
      this.#paper.element,
    );
    this.#listen();
  }

  connectedCallback(): void {
    this.#sight.observe(this);
    document.addEventListener("visibilitychange", this.#startOrStop);
  }

  disconnectedCallback(): void {
    this.#sight.unobserve(this);
    document.removeEventListener("visibilitychange", this.#startOrStop);
    this.#isInSight = false;
    this.#startOrStop();
  }

  /** The screen as text, as `typein run --headless` prints it. */
  get screen(): string {
    return this.#machine?.screen() ?? "";
  }

  /** The seconds that have passed on the machine. */
  get currentTime(): number {
    return this.#machine?.seconds() ?? 0;
  }

  get paused(): boolean {
    return this.#status?.isPaused ?? false;
  }

  set paused(isPaused: boolean) {
    if (isPaused !== this.paused) {
      this.#perform("pause");
    }
  }

  get muted(): boolean {
    return this.#status?.isMuted ?? false;
  }

  set muted(isMuted: boolean) {
    if (isMuted !== this.muted) {
      this.#perform("mute");
    }
  }

  /** 0.5, 1, 2 or 4; `Infinity` is as fast as it goes. */
  get playbackRate(): number {
    return this.#status?.speed ?? 1;
  }

  set playbackRate(speed: number) {
    this.#machine?.setSpeed(speed);
    this.refresh();
  }

  restart(): void {
    this.attempt((machine) => {
      this.#takeLeaveOf(machine);
      machine.restart(this.seed());
    });
  }

  /** Puts a tape or a disk in, and does not start it. */
  async insert(file: File): Promise<void> {
    try {
      const { name, bytes } = await this.mediumIn(await readUpload(file));
      this.attempt((machine) => machine.insert(name, bytes));
      this.#stage.focus({ preventScroll: true });
    } catch (thrown) {
      this.notify({ ...problemOf(thrown, ""), title: `Cannot put in ${file.name}` });
    }
  }

  /** Plays a machine in place of the last, with the same speed, sound and joystick. */
  attach(machine: Kind, keysRead: readonly string[]): void {
    const last = this.#machine;
    if (last) {
      this.#takeLeaveOf(last);
      copyControls(last.status(), machine);
    }
    this.#machine = machine;
    this.#status = undefined;
    this.#keysRead = keysRead;
    this.#keyboard.fitTo(machine, () => this.#keyboard.showDown(machine));
    this.#notice.hide();
    this.refresh();
    last?.free();
    this.dispatchEvent(new Event("load"));
  }

  /** Shows a problem over the screen, and holds the machine until it is answered. */
  notify(problem: Problem, answers: readonly Answer[] = []): void {
    const close = (): void => {
      this.#notice.hide();
      this.#startOrStop();
      this.#stage.focus();
    };
    const closing = this.#machine ? [{ label: "Close", choose: close }] : [];
    this.#notice.show(problem, [...answers, ...closing]);
    this.#startOrStop();
    this.dispatchEvent(new ErrorEvent("error", { message: problem.title }));
  }

  /** Does something with the machine, if there is one, and shows what came of it. */
  attempt(use: (machine: Kind) => void): void {
    try {
      if (this.#machine) {
        use(this.#machine);
      }
    } catch (thrown) {
      this.notify(problemOf(thrown, "That did not work"));
    }
    this.refresh();
  }

  /** A file as an image that the machine can take. */
  protected mediumIn(file: NamedBytes): Promise<NamedBytes> {
    return Promise.resolve(file);
  }

  protected get machine(): Kind | undefined {
    return this.#machine;
  }

  protected get hasKeys(): boolean {
    return this.#stage.matches(":focus");
  }

  /** The `seed` attribute, or a random one. */
  protected seed(): number {
    const given = this.getAttribute("seed") ?? "";
    return /^\d{1,9}$/.test(given) ? Number(given) : randomSeed();
  }

  /** Brings all that is shown up to date with the machine. */
  protected refresh(): void {
    const machine = this.#machine;
    if (!machine) {
      return;
    }
    const last = this.#status;
    const status = machine.status();
    this.#status = status;
    this.#secondsSinceRefresh = 0;
    if (this.#display.show(machine) || this.#isScreenNew) {
      this.#isScreenNew = false;
      this.#narrator.tell(machine.screen(), this.hasKeys);
    }
    this.#toolbar.show(status, !this.#keyboard.element.hidden);
    this.#paper.show(machine);
    this.#collectSaves(machine, false);
    const messages = machine.takeMessages();
    if (messages.length > 0) {
      this.#toast.say(messages.join("\n"));
    }
    if (status.keysAreJoystick !== last?.keysAreJoystick) {
      const joystick = status.keysAreJoystick ? JOYSTICK_KEYS : [];
      this.#pad.fitTo(machine, [...new Set([...joystick, ...this.#keysRead])]);
    }
    if (status.isPaused !== last?.isPaused || status.isMuted !== last?.isMuted) {
      this.#stage.classList.toggle("paused", status.isPaused);
      this.#startOrStop();
    }
    if (status.error && status.error.text !== last?.error?.text) {
      this.dispatchEvent(new CustomEvent("basicerror", { detail: status.error }));
    }
  }

  /** Keeps what a machine has made, before it is switched off. */
  #takeLeaveOf(machine: Machine): void {
    this.#collectSaves(machine, true);
    this.#paper.keep(machine);
  }

  #collectSaves(machine: Machine, isLastChance: boolean): void {
    for (const saved of machine.takeSaved(isLastChance)) {
      this.#saves.add(saved);
    }
  }

  readonly #startOrStop = (): void => {
    const isSeen = this.#isInSight && !document.hidden && !this.#notice.isShown;
    const isRunning = isSeen && this.#machine !== undefined && !this.paused;
    this.#clock.setRunning(isRunning);
    this.#sound.setWanted(isRunning && !this.muted);
  };

  #tick(seconds: number): void {
    const machine = this.#machine;
    if (!machine) {
      return;
    }
    try {
      machine.setGamepad(this.matches(":focus-within") ? readGamepads() : CENTRED);
      this.#sound.play(machine.advance(seconds, this.#sound.rate));
    } catch (thrown) {
      this.#machine = undefined;
      this.notify(problemOf(thrown, "The machine has stopped. Reload the page."));
      return;
    }
    this.#isScreenNew = this.#display.show(machine) || this.#isScreenNew;
    this.#keyboard.showDown(machine);
    this.#secondsSinceRefresh += seconds;
    if (this.#secondsSinceRefresh >= REFRESH_SECONDS) {
      this.refresh();
    }
  }

  #perform(action: Action): void {
    this.attempt((machine) => machine.perform(action));
  }

  #obey(command: Command): void {
    if (command === "restart") {
      this.restart();
    } else if (command === "keyboard") {
      this.#keyboard.element.hidden = !this.#keyboard.element.hidden;
      this.refresh();
    } else if (command === "fullScreen") {
      void (this.matches(":fullscreen") ? document.exitFullscreen() : this.requestFullscreen());
    } else {
      this.#perform(command);
    }
  }

  #onKeyDown(event: KeyboardEvent): void {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    const letter = isShortcut ? bareKey(event) : "";
    const command = commandOfLetter(letter);
    if (command === "rewind" && event.repeat) {
      this.#perform("rewindFurther");
    } else if (command) {
      this.#obey(command);
    } else if (letter === "c") {
      void this.#toast.copy(this.screen, "the screen as text");
    } else if (event.key === "Tab" || event.metaKey || !this.#machine?.keyDown(hostKey(event))) {
      return;
    }
    event.preventDefault();
    // The page's own shortcuts must not act on a key that the machine has taken.
    event.stopPropagation();
  }

  #listen(): void {
    const stage = this.#stage;
    stage.addEventListener("keydown", (event) => this.#onKeyDown(event));
    stage.addEventListener("keyup", (event) => this.#machine?.release(fingerOf(event.code)));
    stage.addEventListener("blur", () => this.#machine?.releaseAll());
    stage.addEventListener("focus", () => {
      if (navigator.userActivation?.hasBeenActive) {
        this.#sound.allow();
      }
    });
    onFileDropped(this, (file) => void this.insert(file));
    for (const gesture of ["keydown", "pointerup"]) {
      this.addEventListener(gesture, () => this.#sound.allow(), { capture: true });
    }
    // Using a control with the mouse or a finger leaves the keys with the machine.
    for (const controls of [this.#toolbar, this.#pad, this.#keyboard]) {
      const keepKeys = (event: Event): void => {
        if (!(event.target instanceof HTMLSelectElement)) {
          event.preventDefault();
          stage.focus({ preventScroll: true });
        }
      };
      controls.element.addEventListener("pointerdown", keepKeys, { capture: true });
      controls.element.addEventListener("mousedown", keepKeys);
    }
  }
}
