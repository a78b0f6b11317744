const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Makes a group of many buttons one stop for Tab. The arrow keys move within it. */
export function rove(buttons: readonly HTMLElement[]): void {
  for (const [index, button] of buttons.entries()) {
    button.tabIndex = index === 0 ? 0 : -1;
    button.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      const next = step && buttons.at((index + step) % buttons.length);
      if (next) {
        event.preventDefault();
        for (const other of buttons) {
          other.tabIndex = other === next ? 0 : -1;
        }
        next.focus();
      }
    });
  }
}
