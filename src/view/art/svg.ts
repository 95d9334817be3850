import type { Point } from "../../rules/geometry/point.ts";

type Piece = string | number | readonly string[];

/** A template tag that rounds numbers and joins lists. It escapes nothing: never pass it a user's text. */
export function svg(text: TemplateStringsArray, ...pieces: readonly Piece[]): string {
  return String.raw({ raw: text }, ...pieces.map(toMarkup));
}

function toMarkup(piece: Piece): string {
  if (typeof piece === "number") return String(Math.round(piece * 100) / 100);
  return typeof piece === "string" ? piece : piece.join("");
}

export function picture(width: number, height: number, viewBox: string, content: Piece): string {
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">${content}</svg>`;
}

export function group(attributes: string, ...content: readonly Piece[]): string {
  return svg`<g ${attributes}>${content.flat().map(toMarkup)}</g>`;
}

export function placed(x: number, y: number, degrees: number, scale: number, ...content: Piece[]): string {
  return group(svg`transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})"`, ...content);
}

/** Returns the content together with its left-to-right mirror image. */
export function mirrored(...content: string[]): string {
  return content.join("") + group('transform="scale(-1 1)"', content);
}

export function disc(x: number, y: number, radius: number, fill: string, opacity = 1): string {
  return oval(x, y, radius, radius, fill, opacity);
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string, opacity = 1): string {
  return svg`<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"${opacityAttribute("fill", opacity)}/>`;
}

export function shape(path: string, fill: string, opacity = 1): string {
  return `<path d="${path}" fill="${fill}"${opacityAttribute("fill", opacity)}/>`;
}

export function line(path: string, colour: string, width: number, opacity = 1): string {
  return svg`<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"${opacityAttribute("stroke", opacity)}/>`;
}

export function dashed(dash: number, gap: number, ...content: string[]): string {
  return group(svg`stroke-dasharray="${dash} ${gap}" stroke-linecap="butt"`, content);
}

function opacityAttribute(paint: "fill" | "stroke", opacity: number): string {
  return opacity === 1 ? "" : svg` ${paint}-opacity="${opacity}"`;
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => svg`${x} ${y}`).join("L")}`;
}

export function ring(radius: number, x = 0, y = 0): string {
  return svg`M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

export function star(points: number, outer: number, inner: number): string {
  const corners = times(points * 2, (index) => {
    const angle = (index * Math.PI) / points;
    const reach = index % 2 === 0 ? outer : inner;
    return { x: Math.sin(angle) * reach, y: -Math.cos(angle) * reach };
  });
  return `${polyline(corners)}Z`;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A pattern that repeats every `size` units, turned so that its rows do not show. */
export function tile(id: string, size: number, degrees: number, content: Piece): string {
  return svg`<pattern id="${id}" width="${size}" height="${size}" patternUnits="userSpaceOnUse" patternTransform="rotate(${degrees})">${content}</pattern>`;
}

/** A gradient that fades from the middle of a shape to nothing at its edge. */
export function radialFade(id: string, colour: string, opacity: number, core = 0): string {
  return svg`<radialGradient id="${id}"><stop offset="${core}" stop-color="${colour}" stop-opacity="${opacity}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>`;
}
