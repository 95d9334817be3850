import { disc, group, line, oval, shape } from "./svg.ts";

export const INK = "#1e1712";
export const STEEL = "#c9d1d8";
export const IRON = "#6d757e";
export const GOLD = "#f5c33b";
export const WOOD = "#8a5628";
export const LEATHER = "#5d3d24";
export const WHITE = "#f7f2e4";
export const SCARLET = "#cf2a24";

/** A gradient that adds a highlight and a shadow to any colour. */
export const GLAZE =
  '<radialGradient id="glaze" cx=".38" cy=".32" r=".75"><stop offset="0" stop-color="#fff" stop-opacity=".3"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".38"/></radialGradient>';

function outlined(...content: string[]): string {
  return group(`stroke="${INK}" stroke-width="4"`, content);
}

/** A shaded shape with a dark outline. */
export function solid(path: string, colour: string): string {
  return shape(path, colour) + outlined(shape(path, "url(#glaze)"));
}

/** A shaded ellipse with a dark outline. */
export function egg(x: number, y: number, rx: number, ry: number, colour: string): string {
  return oval(x, y, rx, ry, colour) + outlined(oval(x, y, rx, ry, "url(#glaze)"));
}

/** A shaded circle with a dark outline. */
export function ball(x: number, y: number, radius: number, colour: string): string {
  return egg(x, y, radius, radius, colour);
}

/** A flat dot with a thin outline. */
export function stud(x: number, y: number, radius: number, colour: string): string {
  return disc(x, y, radius + 2, INK) + disc(x, y, radius, colour);
}

/** A thick line with a dark outline. */
export function rod(path: string, colour: string, width: number): string {
  return line(path, INK, width + 7) + line(path, colour, width);
}
