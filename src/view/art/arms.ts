import {
  ball,
  egg,
  GOLD,
  INK,
  IRON,
  LEATHER,
  rod,
  SCARLET,
  solid,
  STEEL,
  stud,
  WHITE,
  WOOD,
} from "./brush.ts";
import { disc, line, mirrored, placed, shape, star, svg, times } from "./svg.ts";

// Each weapon is drawn with its grip at the origin and its point to the south.

export function firearm(length: number): string {
  return [
    rod(svg`M0 0V${length}`, IRON, 6),
    solid(svg`M-10 -46H10L6 -12V${length * 0.68}H-6V-12Z`, WOOD),
    line(svg`M0 0V${length}`, STEEL, 3.5),
    line(svg`M-5 ${length * 0.6}h10`, GOLD, 4),
  ].join("");
}

export function spear(behind: number, ahead: number): string {
  return (
    rod(svg`M0 ${-behind}V${ahead - 30}`, "#b88748", 6) +
    solid(svg`M0 ${ahead - 42}q20 10 0 44q-20 -34 0 -44Z`, STEEL)
  );
}

export function lance(colour: string): string {
  return solid("M0 26H38L26 40L38 54H0Z", colour) + shape("M3 40H24L32 52H3Z", WHITE) + spear(72, 90);
}

export function sword(length: number): string {
  return [
    solid(svg`M-8 10V${length - 16}L0 ${length}L8 ${length - 16}V10Z`, "#e6ecf0"),
    line(svg`M0 14V${length - 18}`, IRON, 2),
    rod("M-15 13H15M0 10V-16", GOLD, 5),
  ].join("");
}

export const SABRE =
  solid("M-6 10Q-10 52 16 82Q4 46 8 10Z", "#e6ecf0") + rod("M-12 12H12Q20 -4 2 -14", GOLD, 4);
export const PISTOL = rod("M0 0V34", IRON, 7);
export const CLUB =
  solid("M-5 -20H5L17 54Q0 80 -17 54Z", WOOD) + stud(-5, 48, 3, STEEL) + stud(6, 36, 3, STEEL);
export const AXE = rod("M0 -26V62", WOOD, 7) + solid("M0 38L26 24Q40 50 26 74L0 56Z", STEEL);
export const GREAT_AXE = rod("M0 -44V92", WOOD, 8) + mirrored(solid("M3 60L28 42Q46 70 28 98L3 80Z", STEEL));
export const GOAD = rod("M0 -24V56", WOOD, 5) + rod("M0 64V48q14 2 13 -12", GOLD, 4);

export const BOW = [
  line("M-70 -8L0 -42L70 -8", INK, 3),
  rod("M-72 -8Q-54 -4 -44 8Q0 34 44 8Q54 -4 72 -8", "#c08a42", 7),
  rod("M0 -42V40", WHITE, 2),
  solid("M-8 36H8L0 56Z", STEEL),
].join("");

export const CROSSBOW = [
  line("M-48 22L0 -2L48 22", INK, 3),
  rod("M-50 22Q0 58 50 22", STEEL, 7),
  rod("M0 -30V48", WOOD, 12),
  line("M0 0V52", WHITE, 3),
].join("");

export const QUIVER = placed(
  30,
  -38,
  35,
  1,
  rod("M-7 -18v-16M0 -18v-22M7 -18v-16", WHITE, 4),
  solid("M-12 -22H12V24H-12Z", LEATHER),
);

export function staff(glow: string): string {
  return (
    rod("M0 -68V48", WOOD, 7) + disc(0, 54, 27, glow, 0.45) + ball(0, 54, 15, glow) + disc(-4, 50, 5, "#fff")
  );
}

export function flag(colour: string): string {
  return [
    solid("M0 -92Q30 -106 58 -88T118 -84L98 -56L118 -26Q88 -14 58 -30T0 -32Z", colour),
    placed(50, -61, 0, 1, solid(star(4, 25, 9), WHITE)),
    rod("M0 -96V50", WOOD, 7),
    stud(0, -98, 7, GOLD),
  ].join("");
}

export function roundShield(colour: string, rim: string): string {
  return (
    ball(0, 0, 39, rim) +
    ball(0, 0, 32, colour) +
    line("M-29 0H29M0 -29V29", WHITE, 7, 0.85) +
    ball(0, 0, 10, STEEL)
  );
}

export function kiteShield(colour: string, device: string): string {
  const field = "M-31 -34Q0 -44 31 -34Q36 20 0 48Q-36 20 -31 -34Z";
  return (
    solid(field, STEEL) + placed(0, 0, 0, 0.8, solid(field, colour)) + line("M-17 10L0 -12L17 10", device, 9)
  );
}

export function hideShield(hide: string, markings: string): string {
  return [
    rod("M0 -70V70", WOOD, 4),
    solid("M0 -62C42 -40 42 40 0 62C-42 40 -42 -40 0 -62Z", hide),
    shape(
      "M-4 -54Q-26 -36 -28 -8Q-12 -4 -12 -24Q2 -34 -4 -54M28 4Q26 36 6 52Q2 34 14 26Q10 6 28 4",
      markings,
    ),
    line(times(7, (row) => svg`M-7 ${row * 11 - 33}h14`).join(""), markings, 4),
  ].join("");
}

export const BASKET =
  egg(0, 0, 28, 28, "#d3ac5c") +
  ball(0, 0, 20, "#7b5a2a") +
  stud(-6, -4, 6, GOLD) +
  stud(7, -2, 6, SCARLET) +
  stud(0, 8, 6, GOLD);
