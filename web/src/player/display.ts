/**
 * The television. The picture is enlarged by a whole number in each direction, and the browser
 * shrinks that to fit, so pixels are sharp and of even size at any zoom.
 */

import type { Machine } from "#page-engine";
import { context, element } from "../common/dom";

/** Past this, the soft edge of a pixel is too thin to see. */
const MOST_ENLARGEMENT = 6;

export class Display {
  readonly canvas = element("canvas", { "aria-hidden": "true" });
  readonly #frame: HTMLElement;
  readonly #source = element("canvas");
  #pixelAspect = 1;

  /** The picture fills as much of `frame` as it can, and its border fills the rest. */
  constructor(frame: HTMLElement) {
    this.#frame = frame;
    new ResizeObserver(() => this.#fit()).observe(frame);
    this.#watchZoom();
  }

  /** Draws the machine's picture if it has changed, and tells whether it has. */
  show(machine: Machine): boolean {
    const picture = machine.takePicture();
    if (!picture) {
      return false;
    }
    const { width, height, pixelAspect, rgba } = picture;
    const source = this.#source;
    const isReshaped =
      width !== source.width || height !== source.height || pixelAspect !== this.#pixelAspect;
    if (isReshaped) {
      source.width = width;
      source.height = height;
      this.#pixelAspect = pixelAspect;
    }
    const pixels = new Uint8ClampedArray(rgba.buffer as ArrayBuffer);
    context(source).putImageData(new ImageData(pixels, width, height), 0, 0);
    this.#frame.style.backgroundColor = `rgb(${rgba[0]} ${rgba[1]} ${rgba[2]})`;
    if (isReshaped) {
      this.#fit();
    } else {
      this.#draw();
    }
    return true;
  }

  #watchZoom(): void {
    const onZoom = (): void => {
      this.#fit();
      this.#watchZoom();
    };
    const zoom = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    zoom.addEventListener("change", onZoom, { once: true });
  }

  #fit(): void {
    const { width, height } = this.#source;
    const scale = Math.min(
      this.#frame.clientWidth / (width * this.#pixelAspect),
      this.#frame.clientHeight / height,
    );
    const enlargement = (factor: number): number =>
      Math.max(1, Math.min(Math.ceil(factor * devicePixelRatio), MOST_ENLARGEMENT));
    this.canvas.width = width * enlargement(scale * this.#pixelAspect);
    this.canvas.height = height * enlargement(scale);
    this.canvas.style.width = `${width * this.#pixelAspect * scale}px`;
    this.canvas.style.height = `${height * scale}px`;
    this.#draw();
  }

  #draw(): void {
    const target = context(this.canvas);
    target.imageSmoothingEnabled = false;
    target.drawImage(this.#source, 0, 0, this.canvas.width, this.canvas.height);
  }
}
