import { fingerOf } from "./host-keys";

export interface Holder {
  press(finger: number): void;
  release(finger: number): void;
}

/** Makes a button work like a key: down for as long as a finger, the mouse or Enter holds it. */
export function makeHoldable(button: HTMLButtonElement, holder: Holder): void {
  const pointer = (event: PointerEvent): number => fingerOf(`pointer ${event.pointerId}`);
  const keyboard = fingerOf("button");
  button.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    holder.press(pointer(event));
  });
  for (const end of ["pointerup", "pointercancel"] as const) {
    button.addEventListener(end, (event) => holder.release(pointer(event)));
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) {
        holder.press(keyboard);
      }
    }
  });
  for (const end of ["keyup", "blur"] as const) {
    button.addEventListener(end, () => holder.release(keyboard));
  }
  // A screen reader sends a click alone.
  button.addEventListener("click", (event) => {
    if (event.detail === 0) {
      holder.press(keyboard);
      holder.release(keyboard);
    }
  });
}
