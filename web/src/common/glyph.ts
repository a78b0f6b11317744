const SVG = "http://www.w3.org/2000/svg";

/** A character of a machine, from its rows of eight pixels, in the colour of the text. */
export function glyph(rows: readonly number[]): SVGElement {
  const runs = rows.flatMap((row, y) =>
    Array.from(
      row.toString(2).padStart(8, "0").matchAll(/1+/g),
      (run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`,
    ),
  );
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", runs.join(""));
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 8 ${rows.length}`);
  svg.setAttribute("class", "glyph");
  svg.setAttribute("fill", "currentColor");
  svg.setAttribute("shape-rendering", "crispEdges");
  svg.setAttribute("aria-hidden", "true");
  svg.append(path);
  return svg;
}
