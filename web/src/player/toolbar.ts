/** The row of controls under the screen, and their shortcuts. */

import joystickIcon from "lucide-static/icons/joystick.svg";
import keyboardIcon from "lucide-static/icons/keyboard.svg";
import fullScreenIcon from "lucide-static/icons/maximize.svg";
import pauseIcon from "lucide-static/icons/pause.svg";
import playIcon from "lucide-static/icons/play.svg";
import rewindIcon from "lucide-static/icons/rewind.svg";
import restartIcon from "lucide-static/icons/rotate-ccw.svg";
import soundIcon from "lucide-static/icons/volume-2.svg";
import mutedIcon from "lucide-static/icons/volume-x.svg";
import type { Status } from "#page-engine";
import { button, element } from "../common/dom";
import { icon } from "../common/icon";

export type Command =
  "pause" | "rewind" | "restart" | "keyboard" | "joystick" | "mute" | "fullScreen";

interface Control {
  label: string;
  /** The picture, and the one that shows while the control is on. */
  icons: string[];
  /** The letter that goes with Ctrl, as in the window. */
  letter?: string;
}

const CONTROLS: Record<Command, Control> = {
  pause: { label: "Pause", icons: [pauseIcon, playIcon], letter: "p" },
  rewind: { label: "Rewind a second", icons: [rewindIcon], letter: "z" },
  restart: { label: "Restart", icons: [restartIcon] },
  keyboard: { label: "The machine’s keyboard", icons: [keyboardIcon], letter: "k" },
  joystick: { label: "Arrows and Space are the joystick", icons: [joystickIcon], letter: "j" },
  mute: { label: "Mute", icons: [soundIcon, mutedIcon], letter: "m" },
  fullScreen: { label: "Full screen", icons: [fullScreenIcon] },
};

const SPEEDS = { "0.5": "½×", "1": "1×", "2": "2×", "4": "4×", Infinity: "Turbo" };

export function commandOfLetter(letter: string): Command | undefined {
  return (Object.keys(CONTROLS) as Command[]).find((name) => CONTROLS[name].letter === letter);
}

export class Toolbar {
  readonly element: HTMLElement;
  readonly #buttons = new Map<Command, HTMLButtonElement>();
  readonly #machine = element("span", { class: "machine" });
  readonly #speed = element(
    "select",
    { "aria-label": "Speed", title: "Speed" },
    ...Object.entries(SPEEDS)
      .sort(([one], [other]) => Number(one) - Number(other))
      .map(([value, label]) => element("option", { value, selected: value === "1" }, label)),
  );

  constructor(onCommand: (command: Command) => void, onSpeed: (speed: number) => void) {
    const control = (command: Command): HTMLButtonElement => {
      const { label, icons, letter } = CONTROLS[command];
      const title = letter ? `${label} (Ctrl+${letter.toUpperCase()})` : label;
      const attributes = { class: "control", "aria-label": label, title };
      const made = button(attributes, () => onCommand(command), ...icons.map(icon));
      this.#buttons.set(command, made);
      return made;
    };
    this.#speed.addEventListener("change", () => onSpeed(Number(this.#speed.value)));
    this.element = element(
      "div",
      { class: "toolbar", role: "group", "aria-label": "Controls" },
      ...(["pause", "rewind", "restart"] as const).map(control),
      this.#speed,
      this.#machine,
      ...(["keyboard", "joystick", "mute"] as const).map(control),
      document.fullscreenEnabled && control("fullScreen"),
    );
  }

  show(status: Status, showsKeyboard: boolean): void {
    this.#setOn("pause", status.isPaused);
    this.#setOn("mute", status.isMuted);
    this.#setOn("joystick", status.keysAreJoystick);
    this.#setOn("keyboard", showsKeyboard);
    const text = status.isTapeMoving ? `${status.machine} · tape` : status.machine;
    if (this.#machine.textContent !== text) {
      this.#machine.textContent = text;
    }
    if (this.#speed.value !== String(status.speed) && !this.#speed.matches(":focus")) {
      this.#speed.value = String(status.speed);
    }
  }

  #setOn(command: Command, isOn: boolean): void {
    const control = this.#buttons.get(command);
    if (control && control.ariaPressed !== String(isOn)) {
      control.setAttribute("aria-pressed", String(isOn));
    }
  }
}
