/** The listing in the machine's own glyphs, laid over text that can be searched and copied. */

import { context, element, fill } from "../common/dom";
import type { PrintedListing } from "./contents";

/** A picture of glyphs side by side, as a CSS mask. */
function mask(glyphs: readonly (readonly number[])[], height: number): string {
  const canvas = element("canvas", {
    width: String(glyphs.length * 8 || 1),
    height: String(height),
  });
  const pen = context(canvas);
  for (const [cell, rows] of glyphs.entries()) {
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < 8; x++) {
        if (row & (0x80 >> x)) {
          pen.fillRect(cell * 8 + x, y, 1, 1);
        }
      }
    }
  }
  return `url("${canvas.toDataURL()}")`;
}

export function listingText({ pieces, lines }: PrintedListing): string {
  return lines.map((line) => `${line.map((index) => pieces[index]?.text).join("")}\n`).join("");
}

export function showListing(parent: HTMLElement, listing: PrintedListing): void {
  const { glyphs, pieces, lines } = listing;
  const height = Object.values(glyphs)[0]?.length ?? 8;
  const rules = pieces.map(({ cells }, index) => {
    const picture = mask(
      cells.map((cell) => glyphs[cell] ?? []),
      height,
    );
    return `.piece-${index} { --cells: ${cells.length}; mask-image: ${picture} }`;
  });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.join("\n"));
  document.adoptedStyleSheets.push(sheet);

  const piece = (index: number): HTMLElement =>
    element("span", { class: `piece-${index}` }, pieces[index]?.text);
  // A line that is too long breaks between words where it can.
  const words = (line: number[]): HTMLElement[] => {
    const groups: number[][] = [[]];
    for (const index of line) {
      groups.at(-1)?.push(index);
      if (/[ :;]$/.test(pieces[index]?.text ?? "")) {
        groups.push([]);
      }
    }
    return groups.map((group) => element("span", { class: "word" }, ...group.map(piece)));
  };
  const numberWidth = pieces[lines[0]?.[0] ?? 0]?.cells.length ?? 0;
  parent.style.setProperty("--tallness", String(height / 8));
  parent.style.setProperty("--margin", String(numberWidth));
  fill(parent, ...lines.map((line) => element("div", { class: "line" }, ...words(line))));
}
