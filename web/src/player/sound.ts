/** A player's way to the loudspeaker. Browsers allow sound only after a click or a key. */

import speaker from "../worklet/speaker.ts?text";

/** Covers a few late frames of the display, and is too short to notice. */
const CUSHION_SECONDS = 0.07;

export class Sound {
  readonly #onQueue: (queued: number, wanted: number) => void;
  #context: AudioContext | undefined;
  #node: AudioWorkletNode | undefined;
  #isWanted = false;

  /** `onQueue` hears how many samples wait to be played, and how many should. */
  constructor(onQueue: (queued: number, wanted: number) => void) {
    this.#onQueue = onQueue;
  }

  /** Samples a second, or 0 while nothing can be heard. */
  get rate(): number {
    return this.#node && this.#context?.state === "running" ? this.#context.sampleRate : 0;
  }

  /** To be called at each gesture. */
  allow(): void {
    if (!this.#context && "AudioWorkletNode" in globalThis) {
      this.#context = new AudioContext();
      // If the page's policy forbids the worklet, the machine runs silently.
      this.#connect(this.#context).catch(console.warn);
    }
    this.setWanted(this.#isWanted);
  }

  /** While sound is not wanted, the audio thread sleeps. */
  setWanted(isWanted: boolean): void {
    this.#isWanted = isWanted;
    void (isWanted ? this.#context?.resume() : this.#context?.suspend());
  }

  play(samples: Float32Array): void {
    if (samples.length > 0) {
      this.#node?.port.postMessage(samples, [samples.buffer]);
    }
  }

  async #connect(context: AudioContext): Promise<void> {
    // A page that was opened from a file may load a worklet from a data URL, but not from a blob.
    await context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(speaker)}`);
    const cushion = Math.round(context.sampleRate * CUSHION_SECONDS);
    this.#node = new AudioWorkletNode(context, "typein-speaker", {
      numberOfInputs: 0,
      outputChannelCount: [1],
      processorOptions: { cushion },
    });
    this.#node.port.onmessage = ({ data }: MessageEvent<number>): void =>
      this.#onQueue(data, cushion);
    this.#node.connect(context.destination);
  }
}
