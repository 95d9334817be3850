import type { Thing, ThingKind } from "../../rules/things/thing.ts";
import { ball, egg, GLAZE, GOLD, INK, IRON, LEATHER, rod, solid, stud, WHITE, WOOD } from "./brush.ts";
import { disc, group, line, mirrored, picture, placed, shape, star, svg } from "./svg.ts";

const SIZE = 256;
const EMBER = "#f08a2c";

const wheel = (x: number, y: number): string => rod(svg`M${x} ${y - 26}V${y + 26}`, LEATHER, 12);

/** Each faces south, as a figure does at a facing of 0: the wagon's pole and the gun's muzzle point down. */
const DRAWINGS: Readonly<Record<ThingKind, string>> = {
  wagon: [
    mirrored(wheel(66, -58), wheel(66, 50)),
    rod("M0 80V120", WOOD, 9),
    solid("M-54 -104H54V88H-54Z", WOOD),
    solid("M-50 -96H50V52H-50Z", WHITE),
    line("M-50 -60H50M-50 -22H50M-50 16H50", "#a89c80", 5),
  ].join(""),
  gun: [
    mirrored(rod("M62 -34V58", LEATHER, 16)),
    rod("M-62 12H62", WOOD, 12),
    rod("M0 12V-108", WOOD, 22),
    rod("M0 -28V108", IRON, 24),
    ball(0, -30, 20, IRON),
  ].join(""),
  prisoner: [
    disc(0, 0, 118, "#e8dfc0"),
    egg(0, 0, 80, 46, "#9a9184"),
    rod("M-70 14H70M-66 -14H66", WOOD, 7),
    ball(0, 4, 36, "#d9a878"),
  ].join(""),
  loot: [
    solid("M-100 -66H100V66H-100Z", WOOD),
    mirrored(rod("M58 -66V66", GOLD, 14)),
    stud(0, 30, 16, GOLD),
  ].join(""),
};

/** Charred and askew on burnt ground, under broken planks and embers. */
function wreckOf(drawing: string): string {
  return [
    disc(0, 0, 124, INK, 0.22),
    disc(0, 0, 100, INK, 0.3),
    placed(0, 0, 17, 0.95, drawing),
    shape(star(7, 92, 50), INK, 0.72),
    rod("M-92 -48L-18 -6M24 78L88 30M-64 82L-30 44M40 -86L62 -34", LEATHER, 11),
    ...[disc(-12, 26, 11, EMBER), disc(28, -14, 8, EMBER), disc(-26, -44, 7, EMBER)],
  ].join("");
}

function drawingOf(kind: ThingKind, state: Thing["state"]): string {
  return state === "destroyed" ? wreckOf(DRAWINGS[kind]) : DRAWINGS[kind];
}

export function paintThing(kind: ThingKind, state: Thing["state"] = "table"): string {
  return picture(SIZE, SIZE, "-128 -128 256 256", [`<defs>${GLAZE}</defs>`, drawingOf(kind, state)]);
}

/** Things where they stand, for a picture that is drawn in centimetres. */
export function drawThings(things: readonly Thing[]): string[] {
  const drawn = things.map(({ kind, state, at, facing, base }) =>
    placed(at.x, at.y, facing, base, group(`transform="scale(${1 / SIZE})"`, drawingOf(kind, state))),
  );
  return drawn.length > 0 ? [`<defs>${GLAZE}</defs>`, ...drawn] : [];
}
