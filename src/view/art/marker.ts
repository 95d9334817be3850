import type { Marker, MarkerShape } from "../../rules/ruleset/marker.ts";
import { picture } from "./svg.ts";

/** Outlines in a square from -10 to 10. */
const OUTLINES: Readonly<Record<MarkerShape, string>> = {
  chevron: "M-9-8.5H1L9 0 1 8.5H-9L-3 0Z",
  cross: "M-3.6-9H3.6V-3.6H9V3.6H3.6V9H-3.6V3.6H-9V-3.6H-3.6Z",
  bar: "M-9-4.8H9V4.8H-9Z",
  triangle: "M0-9 9.2 8H-9.2Z",
  ring: "M-8.6 0a8.6 8.6 0 1 0 17.2 0a8.6 8.6 0 1 0-17.2 0M-3.4 0a3.4 3.4 0 1 1 6.8 0a3.4 3.4 0 1 1-6.8 0",
  diamond: "M0-9.2 7.6 0 0 9.2-7.6 0Z",
  square: "M-8-8H8V8H-8Z",
  star: "M0-9.3 3.5-4.2 9.2-2.4 5.6 2.4 5.7 8.6 0 6.5-5.7 8.6-5.6 2.4-9.2-2.4-3.5-4.2Z",
  shield: "M-8-8.5H8V1Q8 6.5 0 9.2-8 6.5-8 1Z",
  hexagon: "M-4.7-8.2H4.7L9.2 0 4.7 8.2H-4.7L-9.2 0Z",
  drop: "M0-9.3C4-5 7.6-2 7.6 2A7.6 7.2 0 0 1-7.6 2C-7.6-2-4-5 0-9.3Z",
  disc: "M-8.6 0a8.6 8.6 0 1 0 17.2 0a8.6 8.6 0 1 0-17.2 0",
};

const [DARK, LIGHT] = ["#1c1712", "#fffaf0"];

/** Paints a marker. Its text is dark or light, whichever contrasts with its colour. */
export function paintMarker({ shape, colour, text }: Omit<Marker, "id">): string {
  const contrast = isLight(colour) ? DARK : LIGHT;
  const sign = text.replace(/[^\p{L}\p{N}!?+/]/gu, "").slice(0, 3);
  const size = (shape === "triangle" ? 12 : 15) - 2.5 * (sign.length - 1);
  const baseline = size * 0.36 + (shape === "triangle" || shape === "drop" ? 2 : 0);
  return picture(128, 128, "-11.5 -11.5 23 23", [
    `<path d="${OUTLINES[shape]}" fill="none" stroke="${DARK}" stroke-width="3.8"/>`,
    `<path d="${OUTLINES[shape]}" fill="${colour}" stroke="${isLight(colour) ? colour : LIGHT}" stroke-width="1.2"/>`,
    `<text y="${baseline}" text-anchor="middle" font-family="Arial, sans-serif" font-weight="700" font-size="${size}" fill="${contrast}">${sign}</text>`,
  ]);
}

function isLight(colour: string): boolean {
  const channel = (start: number): number => parseInt(colour.slice(start, start + 2), 16);
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) > 150;
}
