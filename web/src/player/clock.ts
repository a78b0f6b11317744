/** Calls `tick` once for each frame of the display, with the seconds since the last call. */
export class Clock {
  readonly #tick: (seconds: number) => void;
  #request: number | undefined;
  #last: number | undefined;

  constructor(tick: (seconds: number) => void) {
    this.#tick = tick;
  }

  /** Time that passes while the clock is stopped is not counted. */
  setRunning(isRunning: boolean): void {
    if (isRunning) {
      this.#request ??= requestAnimationFrame(this.#onFrame);
    } else if (this.#request !== undefined) {
      cancelAnimationFrame(this.#request);
      this.#request = undefined;
      this.#last = undefined;
    }
  }

  readonly #onFrame = (now: number): void => {
    const seconds = (now - (this.#last ?? now)) / 1000;
    this.#last = now;
    this.#request = requestAnimationFrame(this.#onFrame);
    this.#tick(seconds);
  };
}
