import { ball, egg, GOLD, INK, IRON, LEATHER, rod, solid, STEEL, stud, WHITE } from "./brush.ts";
import { line, mirrored, placed, ring, shape, star, svg, times } from "./svg.ts";

// Headgear is drawn round the crown of the head; clothes round the middle of the shoulders.

export const HAIR = ball(0, -3, 25, "#2a211c");

export function sunHelmet(band: string): string {
  return [
    solid("M-29 0C-32 -46 32 -46 29 0Q26 28 0 40Q-26 28 -29 0Z", WHITE),
    line("M-25 8Q0 34 25 8", band, 6),
    line("M0 -28V18M-19 -18L18 9M19 -18L-18 9", "#cfc6ad", 2),
    rod("M0 -5v-8", GOLD, 3),
  ].join("");
}

export function slouchHat(felt: string, band: string): string {
  return (
    egg(0, 0, 41, 39, felt) +
    egg(0, 0, 24, 26, band) +
    egg(0, 0, 18, 21, felt) +
    line("M0 -10V10", INK, 4, 0.5)
  );
}

export const STRAW_HAT = [
  ball(0, 0, 37, "#e6c673"),
  line(star(12, 34, 6), "#9a7532", 2),
  line(ring(27), LEATHER, 3),
  stud(0, 0, 7, "#e6c673"),
].join("");

export function turban(cloth: string, cap: string): string {
  const folds = times(5, (index) =>
    placed(0, 0, index * 72, 1, line("M-12 -6Q-8 -28 18 -24", INK, 2.5, 0.45)),
  );
  return (
    rod("M14 -22Q32 -36 28 -56", cloth, 11) + ball(0, 0, 32, cloth) + folds.join("") + ball(0, 0, 11, cap)
  );
}

export function headband(colour: string): string {
  return HAIR + placed(0, -2, 0, 1, rod(ring(23), colour, 6));
}

export function plume(colour: string, degrees = 0): string {
  return placed(
    0,
    -6,
    degrees,
    1,
    solid("M0 0C-20 -20 -14 -50 0 -66C14 -50 20 -20 0 0Z", colour),
    line("M0 -6V-52", INK, 2, 0.4),
  );
}

export const HELM = ball(0, 0, 28, STEEL) + line("M0 -26V26M-26 0H26", IRON, 4) + rod("M0 26v9", STEEL, 5);
export const KETTLE_HAT = ball(0, 0, 36, STEEL) + ball(0, 0, 22, STEEL) + line("M0 -20V20", IRON, 4);
export const IRON_CAP = ball(0, 0, 28, IRON) + line(ring(20), INK, 2) + stud(0, 0, 5, STEEL);
export const CROWN = solid(star(8, 38, 24), GOLD) + ball(0, 0, 19, STEEL);

export function horns(colour: string): string {
  return mirrored(solid("M20 -12Q62 -12 52 36Q44 10 20 10Z", colour));
}

export const ANTLERS = mirrored(rod("M16 -8Q46 -18 54 -56M36 -20L62 -22M46 -36L32 -54", WHITE, 5));

export function hood(colour: string): string {
  return (
    solid("M0 -46Q34 -22 29 8Q24 26 0 22Q-24 26 -29 8Q-34 -22 0 -46Z", colour) +
    line("M0 -36V14", INK, 2, 0.4)
  );
}

export function pointedHat(colour: string): string {
  return (
    ball(0, 0, 44, colour) +
    ball(0, 0, 26, GOLD) +
    solid("M-21 4Q-20 -36 24 -56Q12 -28 21 4Q0 32 -21 4Z", colour)
  );
}

export function cloak(colour: string, hem: string): string {
  return [
    solid(
      "M-58 4Q-74 -22 -60 -46Q-46 -48 -38 -62Q-18 -60 0 -72Q18 -60 38 -62Q46 -48 60 -46Q74 -22 58 4Z",
      colour,
    ),
    mirrored(line("M0 -66Q17 -55 35 -57Q44 -43 57 -42", hem, 4), line("M26 -26L34 -52", INK, 3, 0.35)),
  ].join("");
}

export function mantle(fur: string): string {
  return svg`<g transform="scale(1 .66)">${solid(star(15, 64, 52), fur)}</g>`;
}

export const SPOTS = mirrored(line("M38 -14h3M48 2h3M36 14h3M22 -28h3", INK, 6));
export const KNAPSACK = solid("M-28 -24V-50H28V-24Z", "#2e2a28") + rod("M-28 -52H28", "#8f949a", 11);
export const CROSS_BELTS = mirrored(line("M39 -24Q46 0 34 22", WHITE, 5));
export const COW_TAILS = mirrored(solid("M52 -16L72 -16L66 -6L76 2L66 8L70 20L52 16Q46 0 52 -16Z", WHITE));
export const BANDOLIER =
  rod("M-40 -26Q-44 12 10 30", LEATHER, 9) + line("M-44 -12h8M-40 2l7 -3M-32 14l6 -5", GOLD, 3);

export function straps(colour: string): string {
  return mirrored(line("M36 -26Q44 4 14 28", colour, 8));
}

export function pauldrons(colour: string): string {
  return mirrored(egg(54, 0, 12, 18, colour));
}

export function blanket(colour: string, motif: string): string {
  return [
    solid("M-66 8Q-70 -46 0 -50Q70 -46 66 8Q40 34 0 40Q-40 34 -66 8Z", colour),
    line("M-58 2Q-58 -38 0 -42Q58 -38 58 2", motif, 4),
    mirrored(shape("M47 -14l7 12l-7 12l-7 -12Z", motif)),
  ].join("");
}

export const BARE_HEAD = ball(0, 2, 28, WHITE);
export const HUMP =
  egg(0, -16, 66, 48, "#66796b") + mirrored(solid("M8 -44l10 -22l12 22ZM36 -36l18 -18l4 24Z", "#a9b0a2"));
export const TROLL_HEAD = [
  mirrored(solid("M20 12L46 2L24 32Z", "#8c9f8c"), solid("M8 46L20 64L20 40Z", WHITE)),
  egg(0, 24, 27, 28, "#8c9f8c"),
  mirrored(stud(11, 36, 3, GOLD), line("M4 31L19 27", INK, 4)),
].join("");
