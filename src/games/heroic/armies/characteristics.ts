/** The cells of a profile, as catalogues, rosters and spreadsheets write them. */
import type { Characteristics } from "../../../formats/armies/profile-book.ts";
import { readDecimal } from "../../../formats/decimal.ts";
import { readLength } from "../../../formats/length.ts";
import { type Profile, profileSchema } from "../rules/profile.ts";
import type { Tables } from "../rules/tables.ts";
import { inchesToCm } from "./inches.ts";

const HERO_STATS = ["might", "will", "fate"] as const;
export const STATS = [
  ...(["move", "fight", "shoot", "strength", "defence", "attacks", "wounds", "courage"] as const),
  ...HERO_STATS,
] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Readonly<Partial<Pick<Profile, Stat>>>;

export const CHARACTERISTICS: Characteristics<Tables> = {
  ids: STATS,
  read(id, text, tables) {
    const stat = STATS.find((each) => each === id);
    return !stat || (stat === "move" && mayBeInches(text)) ? undefined : readStat(stat, text, "cm", tables);
  },
  isHero,
};

export function isAllowed(stat: Stat, value: number | undefined): value is number {
  return profileSchema.shape[stat].safeParse(value).success;
}

export function isHero(stats: Stats): boolean {
  return HERO_STATS.some((stat) => (stats[stat] ?? 0) > 0);
}

/** The other names of each, beside `sheet.column.<id>`. */
export const STAT_NAMES: Readonly<Record<Stat, readonly string[]>> = {
  move: ["m", "mv", "mov", "movement"],
  fight: ["f", "fv", "fight value", "fight/shoot", "combattimento"],
  shoot: ["sv", "shoot value"],
  strength: ["s", "str"],
  defence: ["d", "def", "defense"],
  attacks: ["a", "attack"],
  wounds: ["w", "wound"],
  courage: ["c"],
  might: [],
  will: [],
  fate: [],
};

export type Unit = "inches" | "cm";

const NUMBER = String.raw`(\d{1,4}(?:[.,]\d{1,9})?)`;
const IN_CM = new RegExp(String.raw`^(?:[^/]{0,12}[/(] ?)?${NUMBER} ?cm\b`, "i");
const IN_INCHES = new RegExp(String.raw`^${NUMBER} ?(["”“″]|''|’’|in\.?|inch(es)?|pollici|pulgadas)$`, "i");
const DASH = /^[-–—]$/;

const MIN_USUAL_MOVE = 10;

/** A typed Move with no unit is in centimetres, unless it is so short that it may well be in inches. */
export function mayBeInches(move: string): boolean {
  const bare = readDecimal(move) ?? 0;
  return bare > 0 && bare < MIN_USUAL_MOVE;
}

/** The placeholder Shoot score of a figure that cannot shoot. */
export const NO_SHOOTING = 6;

/** Parses one cell; a Fight cell may give Shoot too. A Move with no unit is in `unit`. Returns undefined if the value is invalid. */
export function readStat(stat: Stat, text: string, unit: Unit, tables: Tables): Stats | undefined {
  const stats = parse(stat, text, unit, tables);
  return Object.entries(stats).every(([each, value]) => isAllowed(each as Stat, value)) ? stats : undefined;
}

function parse(stat: Stat, text: string, unit: Unit, tables: Tables): Stats {
  if (stat === "move") return { move: DASH.test(text) ? 0 : moveIn(text, unit, tables) };
  if (stat === "shoot")
    return { shoot: DASH.test(text) ? NO_SHOOTING : readDecimal(text.replace(/\+$/, "")) };
  if (stat === "fight") {
    const [fight = "", ...shoot] = text.split("/").map((part) => part.trim());
    // A horse has no Fight value, so it gets the minimum, which is never used.
    const own = { fight: DASH.test(fight) || fight === "0" ? 1 : readDecimal(fight) };
    return shoot.length > 0 ? { ...own, ...parse("shoot", shoot.join("/"), unit, tables) } : own;
  }
  // Later lists give Courage as the score to roll, where ours is what is added to the dice.
  if (stat === "courage" && /^\d+\+$/.test(text)) return { courage: tables.courage.passes - parseInt(text) };
  return { [stat]: DASH.test(text) ? 0 : readDecimal(text) };
}

function moveIn(text: string, unit: Unit, tables: Tables): number | undefined {
  const cm = IN_CM.exec(text)?.[1];
  if (cm !== undefined) return readDecimal(cm);
  const inches = IN_INCHES.exec(text)?.[1];
  const length = readDecimal(inches ?? text);
  // Only a metric length is converted plainly. Inches have the game's own scale, and 6' is a slip for 6".
  if (length === undefined) return /^[\d.,]+ ?mm?$/i.test(text) ? readLength(text) : undefined;
  return inches !== undefined || unit === "inches" ? inchesToCm(length, tables) : length;
}
