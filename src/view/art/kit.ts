import * as arms from "./arms.ts";
import { ball, GLAZE, GOLD, INK, IRON, rod, SCARLET, solid, STEEL, WHITE, WOOD } from "./brush.ts";
import { disc, picture, placed, star } from "./svg.ts";

const BLUE = "#2f5fa8";

/** Centres a weapon and turns it diagonally. `middle` is the distance from its grip to its centre. */
function diagonal(drawing: string, scale: number, middle: number): string {
  return placed(0, 0, 225, scale, placed(0, -middle, 0, 1, drawing));
}

function spell(glow: string): string {
  return disc(0, 0, 92, glow, 0.3) + solid(star(8, 88, 40), glow) + ball(0, 0, 24, WHITE);
}

const LONG_GUN = diagonal(arms.firearm(112), 1.35, 33);
const REVOLVER =
  rod("M-40 -6Q-66 10 -66 52", WOOD, 26) + rod("M-10 -22H88", IRON, 14) + solid("M-44 -34H10V8H-44Z", STEEL);
const SWORD = diagonal(arms.sword(98), 1.7, 40);
const SHIELD = placed(0, 0, 0, 2, arms.roundShield(BLUE, STEEL));
const BOW = diagonal(arms.BOW, 1.25, 2);
const SPEAR = diagonal(arms.spear(72, 90), 1.3, 10);

/** Keyed by the id of an entry in the rule tables. An entry with no drawing uses that of its type. */
const DRAWINGS: Readonly<Record<string, string>> = {
  weapon: SWORD,
  gear: SHIELD,
  power: spell("#a06be0"),
  rifle: LONG_GUN,
  musket: LONG_GUN,
  carbine: diagonal(arms.firearm(72), 1.45, 13),
  repeater: diagonal(arms.firearm(90), 1.4, 22),
  revolver: placed(0, 0, -20, 1, REVOLVER),
  bow: BOW,
  longbow: BOW,
  shortBow: diagonal(arms.BOW, 1, 2),
  warBow: BOW,
  crossbow: diagonal(arms.CROSSBOW, 1.6, 12),
  javelin: SPEAR,
  spear: SPEAR,
  pike: diagonal(arms.spear(100, 120), 1, 10),
  assegai: diagonal(arms.spear(24, 76), 1.8, 26),
  lance: diagonal(arms.lance(SCARLET), 1.3, 10),
  stone: ball(-22, 16, 44, "#998670") + ball(40, -26, 30, "#cbbba1"),
  throwingWeapon: diagonal(arms.AXE, 1.6, 22),
  twoHanded: diagonal(arms.GREAT_AXE, 1.3, 27),
  club: diagonal(arms.CLUB, 1.9, 24),
  sword: SWORD,
  knife: diagonal(arms.sword(56), 1.7, 20),
  bayonet: diagonal(rod("M9 60V150", STEEL, 5) + arms.firearm(96), 1.1, 52),
  shield: SHIELD,
  tulwar: diagonal(arms.SABRE, 1.9, 34),
  kukri: diagonal(arms.SABRE, 1.4, 34),
  unarmed: ball(0, 0, 48, "#d9a878"),
  banner: placed(-54, 30, 0, 1.1, arms.flag(BLUE)),
  blast: spell("#f07a2a"),
  heal: spell("#4db463"),
  hold: spell("#4a9fe0"),
  embolden: spell(GOLD),
  terrify: spell("#6d757e"),
};

export const KIT_ARTS: readonly string[] = Object.keys(DRAWINGS);

/** A weapon, a piece of gear or a power, on a square tile. */
export function paintKit(art: string): string {
  return picture(256, 256, "-128 -128 256 256", [
    `<defs>${GLAZE}</defs>`,
    `<rect x="-124" y="-124" width="248" height="248" rx="36" fill="#e8dfc0" stroke="${INK}" stroke-width="8"/>`,
    DRAWINGS[art] ?? "",
  ]);
}
