/**
 * Runs on the browser's audio thread, and plays the samples that the page sends. It answers each
 * batch with how many samples are waiting, so that the machine can trim its rate to the device's.
 */

class Speaker extends AudioWorkletProcessor {
  readonly #ring: Float32Array;
  /** How many samples are gathered before playing starts, or starts again after a gap. */
  readonly #cushion: number;
  #start = 0;
  #queued = 0;
  #isPlaying = false;
  #level = 0;

  constructor({ processorOptions }: { processorOptions: { cushion: number } }) {
    super();
    this.#cushion = processorOptions.cushion;
    this.#ring = new Float32Array(this.#cushion * 5);
    this.port.onmessage = ({ data }: MessageEvent<Float32Array>): void => this.#add(data);
  }

  #add(samples: Float32Array): void {
    const ring = this.#ring;
    if (this.#queued + samples.length > ring.length) {
      // Sound that is this late is better dropped than heard.
      this.#queued = 0;
    }
    for (const sample of samples.subarray(-ring.length)) {
      ring[(this.#start + this.#queued++) % ring.length] = sample;
    }
    this.#isPlaying ||= this.#queued >= this.#cushion;
    this.port.postMessage(this.#queued);
  }

  #next(): number {
    this.#isPlaying &&= this.#queued > 0;
    if (!this.#isPlaying) {
      // Fading, as a jump to zero would click.
      return this.#level * 0.995;
    }
    const sample = this.#ring[this.#start] ?? 0;
    this.#start = (this.#start + 1) % this.#ring.length;
    this.#queued--;
    return sample;
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    const output = outputs[0]?.[0] ?? new Float32Array();
    for (let index = 0; index < output.length; index++) {
      this.#level = this.#next();
      output[index] = this.#level;
    }
    return true;
  }
}

registerProcessor("typein-speaker", Speaker);
