/** Makes an element of one of the bundled SVG files. */
export function icon(markup: string): Element {
  const svg = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", "icon");
  return document.importNode(svg, true);
}
