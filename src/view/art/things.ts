import type { ThingKind } from "../../rules/things/thing.ts";
import { ball, egg, GLAZE, GOLD, IRON, LEATHER, rod, solid, stud, WHITE, WOOD } from "./brush.ts";
import { disc, line, mirrored, picture, svg } from "./svg.ts";

const wheel = (x: number, y: number): string => rod(svg`M${x} ${y - 26}V${y + 26}`, LEATHER, 12);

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

export function paintThing(kind: ThingKind): string {
  return picture(256, 256, "-128 -128 256 256", [`<defs>${GLAZE}</defs>`, DRAWINGS[kind]]);
}
