import { element } from "./dom";

/** Long enough for the browser to have started on the file. */
const KEEP_MILLISECONDS = 60_000;

export function download(name: string, content: Uint8Array | Blob | string): void {
  const part = content instanceof Uint8Array ? new Uint8Array(content) : content;
  const href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}
