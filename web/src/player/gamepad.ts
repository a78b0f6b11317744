import type { Joystick } from "#page-engine";

const DEAD_ZONE = 0.5;
/** Buttons of the standard gamepad layout. */
const FIRE = [0, 1, 2, 3, 6, 7];
const UP = 12;
const DOWN = 13;
const LEFT = 14;
const RIGHT = 15;

export const CENTRED: Joystick = { up: false, down: false, left: false, right: false, fire: false };

function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // An insecure page, or a frame without the permission, has none.
    return [];
  }
}

/** All gamepads as one joystick. */
export function readGamepads(): Joystick {
  const all = gamepads();
  const isDown = (index: number): boolean => all.some((pad) => pad.buttons[index]?.pressed);
  const leans = (axis: number, sign: number): boolean =>
    all.some((pad) => (pad.axes[axis] ?? 0) * sign > DEAD_ZONE);
  return {
    up: isDown(UP) || leans(1, -1),
    down: isDown(DOWN) || leans(1, 1),
    left: isDown(LEFT) || leans(0, -1),
    right: isDown(RIGHT) || leans(0, 1),
    fire: FIRE.some(isDown),
  };
}
