/** Further shots and a blast. */
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import { areEnemies, bearerOf, figuresWithin } from "../battle/forces.ts";
import { isHiddenFrom } from "../battle/knowledge.ts";
import type { Play } from "../commands/play.ts";
import { wallsBetween } from "../geometry/base.ts";
import { ARMS_REACH, elevationAt } from "../geometry/elevation.ts";
import { type Cm, type Point, within } from "../geometry/point.ts";
import { stopsFigures, type Table } from "../geometry/terrain.ts";
import { applicablePhrases, type Name, type Phrase, phrase } from "../phrase.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import { MAX_SHOTS, type RuleWith } from "./special-rule.ts";

export interface Blast {
  readonly name: Name;
  readonly radius: Cm;
}

/** What one act of shooting comes to. All its shots go at one target, and they stop when that falls. */
export interface Firepower {
  readonly shots: number;
  /** The rules that give the further shots. */
  readonly names: readonly Name[];
  readonly blast?: Blast | undefined;
}

export const ONE_SHOT: Firepower = { shots: 1, names: [] };

/** Further shots add up, as far as the weapon is `loaded`. Of several blasts, the widest counts. */
export function firepowerOf(
  further: readonly RuleWith<"shots">[],
  blasts: readonly RuleWith<"blast">[],
  loaded: number,
): Firepower {
  const shots = further.reduce((sum, { effect }) => sum + effect.more, 1);
  const [widest] = blasts.toSorted((a, b) => b.effect.radius - a.effect.radius);
  return {
    shots: Math.max(1, Math.min(shots, loaded, MAX_SHOTS)),
    names: further.map(({ name }) => name),
    blast: widest && { name: widest.name, radius: widest.effect.radius },
  };
}

/** The other bases, of any side, that a blast on this figure strikes. Each takes one hit, whoever shares it. */
export function caughtIn<R extends RulesetTypes>(
  battle: Battle<R>,
  blast: Blast | undefined,
  struck: Figure<R>,
): Figure<R>[] {
  if (!blast) return [];
  const centre = bearerOf(battle, struck);
  return figuresWithin(battle, centre, blast.radius).filter(({ at }) =>
    isOpenTo(battle.table, centre.at, at),
  );
}

/** A blast goes over a low wall and along a slope, but not through a tall wall, nor up or down a sheer face. */
function isOpenTo(table: Table, from: Point, to: Point): boolean {
  const rise = Math.abs(elevationAt(table, from) - elevationAt(table, to));
  return wallsBetween(table, from, to).every((wall) =>
    wall.kind === "cliff" ? within(Math.max(rise, wall.height), ARMS_REACH) : !stopsFigures(wall),
  );
}

/** The same, as far as the shooter's side knows. */
export function seenInBlast<R extends RulesetTypes>(
  battle: Battle<R>,
  shooter: Figure<R>,
  blast: Blast | undefined,
  struck: Figure<R>,
): Figure<R>[] {
  return caughtIn(battle, blast, struck).filter((each) => !isHiddenFrom(battle, [shooter.side], each));
}

/** What a forecast says of further shots and of a blast. */
export function firepowerFacts<R extends RulesetTypes>(
  battle: Battle<R>,
  shooter: Figure<R>,
  { shots, names, blast }: Firepower,
  target: Figure<R>,
): Phrase[] {
  const caught = seenInBlast(battle, shooter, blast, target);
  const enemies = caught.filter((each) => areEnemies(battle, shooter, each)).length;
  return applicablePhrases(
    shots > 1 && phrase("special.fact.shots", { names, shots }),
    blast && phrase("special.fact.blast", { ...blast, enemies, friends: caught.length - enemies }),
  );
}

export function tellFurtherShots(play: Play, { id }: Figure, { shots, names }: Firepower): void {
  if (shots > 1) play.tell("firesShots", { figure: id, values: { names, shots } });
}

export function tellCaught(play: Play, blast: Blast | undefined, caught: readonly Figure[]): void {
  if (blast && caught.length > 0)
    play.tell("blastCatches", {
      values: { name: blast.name, caught: caught.map(({ id }) => ({ figure: id })) },
    });
}
