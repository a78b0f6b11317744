/** A player whose engine can read listings, so that it takes a paste, and any tape or disk. */

import type { Machine, NamedBytes, Program } from "#engine";
import { Program as FileProgram } from "#files-engine";
import { Player } from "../player/player";
import { loadFilesEngine } from "./files-engine";

export class ListingPlayer<Kind extends Machine = Machine> extends Player<Kind> {
  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("paste", this.#onPaste);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("paste", this.#onPaste);
  }

  start(program: Pick<Program, "keysRead"> & { start(seed: number): Kind }): void {
    this.attach(program.start(this.seed()), program.keysRead());
  }

  /** The picture as a PNG file. */
  screenshot(): Uint8Array {
    if (!this.machine) {
      throw new Error("No machine is running.");
    }
    return this.machine.screenshot();
  }

  protected override async mediumIn({ name, bytes }: NamedBytes): Promise<NamedBytes> {
    await loadFilesEngine();
    const program = FileProgram.open(name, bytes, { machine: this.machine?.listing().machine });
    try {
      return program.medium();
    } finally {
      program.free();
    }
  }

  readonly #onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && this.hasKeys && !event.defaultPrevented) {
      event.preventDefault();
      this.attempt((machine) => machine.paste(text));
    }
  };
}
