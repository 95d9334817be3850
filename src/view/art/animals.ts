import { ball, egg, GOLD, INK, LEATHER, rod, solid, STEEL, stud, WHITE, WOOD } from "./brush.ts";
import { disc, line, mirrored, placed, shape } from "./svg.ts";

const BARREL = "M0 -92C46 -92 44 -50 38 -24C42 4 38 30 18 44H-18C-38 30 -42 4 -38 -24C-44 -50 -46 -92 0 -92Z";

function equine(coat: string, mane: string, ears: number, harness: string): string {
  return [
    solid("M0 -86C-20 -96 -12 -114 8 -120C4 -108 18 -98 0 -86Z", mane),
    mirrored(egg(29, 38, 8, 13, mane)),
    solid(BARREL, coat),
    harness,
    solid("M-26 18Q0 4 26 18Q18 44 17 72H-17Q-18 44 -26 18Z", coat),
    solid("M-20 72Q0 56 20 72Q22 88 14 100Q17 121 0 121Q-17 121 -14 100Q-22 88 -20 72Z", coat),
    mirrored(placed(15, 73, 50, ears, solid("M-6 0Q-7 -12 0 -21Q7 -12 6 0Z", coat)), disc(16, 86, 3, INK)),
    shape("M0 78L6 88L3 114H-3L-6 88Z", WHITE),
    shape("M-4 14L9 20L5 28L12 36L6 44L11 54L4 60L5 72L0 79L-5 70Z", mane),
    line("M-14 102H14", INK, 3),
  ].join("");
}

function saddle(colour: string): string {
  return (
    solid("M-44 -46H44V6H-44Z", colour) + line("M-38 -40H38V0H-38Z", WHITE, 3) + egg(0, -20, 19, 26, LEATHER)
  );
}

function caparison(colour: string): string {
  const cloth =
    "M0 -98C56 -98 54 -50 48 -24C52 10 48 36 20 48H-20C-48 36 -52 10 -48 -24C-54 -50 -56 -98 0 -98Z";
  return (
    solid(cloth, colour) +
    placed(0, -3, 0, 0.87, line(cloth, GOLD, 5)) +
    line("M0 -84V-52M-16 -70H16", WHITE, 8) +
    egg(0, -20, 19, 26, LEATHER)
  );
}

function ox(): string {
  return [
    rod("M0 -90Q14 -104 4 -116", "#5a2f1c", 5),
    solid(
      "M0 -96C56 -96 52 -50 52 -24C54 14 44 44 22 58H-22C-44 44 -54 14 -52 -24C-52 -50 -56 -96 0 -96Z",
      "#9a4f2a",
    ),
    shape(
      "M-8 -84Q-42 -80 -42 -44Q-20 -28 -12 -50Q8 -62 -8 -84M44 -26Q14 -34 12 -8Q18 20 42 10Q50 -8 44 -26M-40 0Q-20 -6 -20 14Q-34 28 -40 0",
      WHITE,
    ),
    egg(0, 32, 21, 19, "#9a4f2a"),
    mirrored(egg(30, 64, 13, 7, "#7c3c20"), solid("M16 64Q70 58 60 106Q54 76 16 78Z", WHITE)),
    solid("M-23 62Q0 48 23 62L15 104H-15Z", "#9a4f2a"),
    egg(0, 105, 16, 11, "#4a3630"),
  ].join("");
}

function wolf(): string {
  const fur = "#7d8087";
  return [
    solid("M0 -62C-24 -80 -12 -108 14 -116C8 -98 24 -80 0 -62Z", fur),
    mirrored(rod("M22 24L32 62M22 -50L34 -76", "#5d6068", 11)),
    solid("M0 -74C38 -72 30 -40 24 -22L34 10H-34L-24 -22C-30 -40 -38 -72 0 -74Z", fur),
    solid(
      "M0 -22L14 -10L28 -14L30 0L42 4L34 18L40 30L20 54H-20L-40 30L-34 18L-42 4L-30 0L-28 -14L-14 -10Z",
      "#a4a6aa",
    ),
    line("M0 -62V30", "#43454c", 12, 0.6),
    solid("M0 42L14 46L29 32L27 68L12 86L8 108H-8L-12 86L-27 68L-29 32L-14 46Z", fur),
    mirrored(stud(11, 74, 2.5, GOLD)),
    stud(0, 107, 5, INK),
  ].join("");
}

function elephant(colour: string): string {
  const hide = "#8e8b88";
  return [
    rod("M0 -100Q8 -110 2 -118", hide, 4),
    egg(0, -30, 64, 76, hide),
    mirrored(
      solid("M22 34C52 12 92 26 82 58C76 82 44 78 24 62Z", "#9d9692"),
      line("M40 42Q62 34 70 52", INK, 2, 0.35),
    ),
    mirrored(solid("M14 74Q38 90 28 116Q24 96 8 86Z", WHITE)),
    rod("M0 74Q-4 104 4 110T16 108", hide, 15),
    egg(0, 54, 31, 32, hide),
    line("M-7 92h11M-6 99h11", INK, 2, 0.4),
    solid("M-20 36H20L0 74Z", colour),
    stud(0, 48, 4, GOLD),
    solid("M-66 -70Q0 -84 66 -70Q72 -28 66 12Q0 24 -66 12Q-72 -28 -66 -70Z", colour),
    mirrored(line("M61 -66Q66 -28 61 8", GOLD, 5)),
    solid("M-46 -78H46V16H-46Z", WOOD),
    solid("M-37 -69H37V7H-37Z", "#d8b877"),
    line("M-18 -67V5M0 -67V5M18 -67V5", WOOD, 2, 0.6),
    mirrored(ball(43, -75, 7, GOLD), ball(43, 13, 7, GOLD)),
  ].join("");
}

const PANNIERS =
  rod("M-40 -24H40", LEATHER, 10) +
  mirrored(egg(46, -24, 19, 32, "#d9c696"), line("M29 -34H63M29 -14H63", LEATHER, 3));

export const ANIMALS = {
  horse: (colour) => equine("#ad6634", "#2b1d16", 1, saddle(colour)),
  warhorse: (colour) =>
    equine("#e4e0d8", "#77726c", 1, caparison(colour)) + solid("M-10 80H10L6 108H-6Z", STEEL),
  mule: () => equine("#7d6c5c", "#352b24", 1.7, PANNIERS),
  ox,
  wolf,
  elephant,
} satisfies Readonly<Record<string, (colour: string) => string>>;
