/** What `typein_page::fill` writes into the page. */

export interface PrintedListing {
  /** The rows of pixels of each character code that is used. */
  glyphs: Record<number, number[]>;
  /** Each line number, keyword, character and escape: its text, and the codes of its glyphs. */
  pieces: { text: string; cells: number[] }[];
  /** Indices of pieces. Each line starts with its number. */
  lines: number[][];
}

export interface PageContents {
  machine: string;
  about: string;
  keys: string[];
  listing: PrintedListing;
  /** For the engine, but for the image that can be downloaded, whose bytes are in base64. */
  program: { name: string; bytes: string };
}
