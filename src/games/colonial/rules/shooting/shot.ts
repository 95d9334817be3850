/** The fire table: what a shot needs, and what comes of it. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { type Bonus, withBonus } from "../../../../rules/dice/bonus.ts";
import { D10 } from "../../../../rules/dice/die.ts";
import { applying, type Modifier, modifier } from "../../../../rules/dice/modifier.ts";
import { type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import { type Cm, within } from "../../../../rules/geometry/point.ts";
import type { Cover } from "../../../../rules/geometry/terrain.ts";
import type { Firepower } from "../../../../rules/special/firepower.ts";
import { shootingAt } from "../encounters.ts";
import type { CarriedWeapon } from "../kit.ts";
import { specials } from "../specials.ts";
import type { ColonialBattle, ColonialFigure, Pace } from "../state.ts";
import type { Tables, Weapon } from "../tables.ts";
import { type Harm, strike, type Victim } from "../wounds/wound.ts";

export interface Shot {
  readonly firer: FigureId;
  readonly weapon: Weapon;
  readonly range: Cm;
  readonly aimed?: boolean;
  readonly firerMounted?: boolean;
  readonly firerWounded?: boolean;
  readonly thrownMoving?: boolean;
  readonly target: Victim;
  readonly targetPace: Pace;
  readonly cover: Cover;
  readonly skill?: number;
  /** What special rules do to the rolls to hit and to wound. */
  readonly toHit?: Bonus | undefined;
  readonly toWound?: Bonus | undefined;
  readonly firepower?: Firepower;
}

/** The firer's skill, and what special rules make of its shot at these foes. */
export function marksmanshipOf(
  battle: ColonialBattle,
  firer: ColonialFigure,
  weapon: CarriedWeapon,
  foes: readonly ColonialFigure[],
): Pick<Shot, "skill" | "toHit" | "toWound"> & { readonly firepower: Firepower } {
  const encounter = shootingAt(foes, weapon);
  return {
    skill: firer.profile.skill,
    toHit: specials.bonus(battle, firer, "shoot", encounter),
    toWound: specials.bonus(battle, firer, "wound", encounter),
    firepower: specials.firepower(battle, firer, encounter, weapon.shotsLeft),
  };
}

export function longestRange({ scores }: Weapon, { fire }: Tables): Cm {
  return fire.bands[scores.length - 1] ?? 0;
}

/** A shot beyond the weapon's range, which only a GM can allow, needs the score of its last band. */
export function scoreToHit({ weapon: { scores }, range }: Shot, { fire }: Tables): number {
  return scores[fire.bands.findIndex((band) => within(range, band))] ?? Math.max(...scores);
}

export function modifiersToHit(shot: Shot, { fire: { modifiers } }: Tables): Modifier[] {
  return applying(
    shot.aimed && modifier("aimed", modifiers.aimed),
    shot.firerMounted && modifier("firerMounted", modifiers.firerMounted),
    shot.firerWounded && modifier("seriousWound", modifiers.firerWounded),
    shot.thrownMoving && modifier("thrownMoving", modifiers.thrownMoving),
    shot.target.body === "elephant" && modifier("targetElephant", modifiers.targetElephant),
    protection(shot, modifiers),
    modifier("skill", shot.skill ?? 0),
  );
}

/** C21: movement and cover both protect a target, but only the better of the two counts. */
function protection(
  { cover, targetPace }: Shot,
  modifiers: Tables["fire"]["modifiers"],
): Modifier | undefined {
  return applying(
    cover === "heavy" && modifier("heavyCover", modifiers.heavyCover),
    cover === "light" && modifier("lightCover", modifiers.lightCover),
    targetPace === "gallop" && modifier("targetGalloped", modifiers.targetGalloped),
    (targetPace === "run" || targetPace === "trot") && modifier("targetRan", modifiers.targetRan),
  ).sort((a, b) => a.value - b.value)[0];
}

export function* rollToHit(shot: Shot, tables: Tables): Procedure<boolean> {
  const needs = scoreToHit(shot, tables);
  const reading = yield* roll(D10, {
    reason: "toHit",
    rule: "C21",
    figure: shot.firer,
    target: shot.target.id,
    ...withBonus({ modifiers: modifiersToHit(shot, tables) }, shot.toHit),
    needs,
    read: (total) => (total >= needs ? "hit" : "miss"),
  });
  return reading === "hit";
}

/** C28: thrown weapons and stones wound less. */
export function woundModifiersOf({ wound }: Weapon): Modifier[] {
  return applying(modifier("kindOfWeapon", wound));
}

/** The harm that a shot does, or nothing if it misses. */
export function* shoot(shot: Shot, tables: Tables): Procedure<Harm | undefined> {
  if (!(yield* rollToHit(shot, tables))) return undefined;
  return yield* strike(shot.target, woundModifiersOf(shot.weapon), tables, shot.toWound);
}
