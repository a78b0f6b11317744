import type { NamedBytes } from "#page-engine";

const MOST_BYTES = 512 << 20;

/** A file that the visitor has chosen or dropped. */
export async function readUpload(file: File): Promise<NamedBytes> {
  if (file.size > MOST_BYTES) {
    throw new Error("It is over 512 MiB, which is the limit even for a recording.");
  }
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export function onFileDropped(target: HTMLElement, use: (file: File) => void): void {
  target.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
  target.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      use(file);
    }
  });
}
