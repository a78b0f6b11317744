/** From the browser's key events to the engine's. */

import type { HostKey } from "#page-engine";

/** The engine knows what holds a key down by a number. */
const fingers = new Map<string, number>();

/** `name` is a key's `code`, or names a pointer or a button. */
export function fingerOf(name: string): number {
  const finger = fingers.get(name) ?? fingers.size;
  fingers.set(name, finger);
  return finger;
}

/** What a key would type with no modifier, as far as an event tells. */
export function bareKey({ key, code }: KeyboardEvent): string {
  const byPlace = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return (/^[a-z]$/i.test(key) ? key : (byPlace ?? key)).toLowerCase();
}

export function hostKey(event: KeyboardEvent): HostKey {
  // Windows reports AltGr as Ctrl and Alt.
  const isAltGraph = event.getModifierState("AltGraph");
  return {
    finger: fingerOf(event.code),
    // Tab moves the focus, as on any page, so Page Down does what Tab does in the window.
    key: event.key === "PageDown" ? "Tab" : event.key,
    bare: bareKey(event),
    control: event.ctrlKey && !isAltGraph,
    shift: event.shiftKey,
    alt: event.altKey && !isAltGraph,
    isRepeat: event.repeat,
  };
}

/** A key with no modifier. `key` is as in a `KeyboardEvent`. */
export function plainKey(finger: number, key: string): HostKey {
  const bare = key.toLowerCase();
  return { finger, key, bare, control: false, shift: false, alt: false, isRepeat: false };
}
