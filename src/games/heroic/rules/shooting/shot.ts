/** H17 to H19: where a missile lands. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf, figuresAlong } from "../../../../rules/battle/forces.ts";
import { isHiddenFrom } from "../../../../rules/battle/knowledge.ts";
import type { Bonus } from "../../../../rules/dice/bonus.ts";
import { D6 } from "../../../../rules/dice/die.ts";
import { type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import { nearestTo } from "../../../../rules/geometry/base.ts";
import { type InTheWay, thingsInTheWay, touchesThing } from "../../../../rules/geometry/sight.ts";
import { phrase, type Value } from "../../../../rules/phrase.ts";
import { coverOfThings, type ThingCover } from "../../../../rules/things/obstacles.ts";
import type { Firepower } from "../../../../rules/special/firepower.ts";
import { changedBy } from "../../../../rules/special/in-force.ts";
import { mentionOf } from "../../../../rules/special/naming.ts";
import { shotWith } from "../encounters.ts";
import { attempt } from "../heroes/might.ts";
import type { HeroPoints } from "../heroes/points.ts";
import { type Carried, mountOf, standingHeight } from "../kit.ts";
import { isAbove } from "../movement/barriers.ts";
import { specials } from "../specials.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { foesOf } from "../status.ts";
import type { Weapon } from "../tables.ts";
import { type AimedBlow, aimedAt } from "../wounds/casualties.ts";

export interface Shot {
  readonly shooter: HeroicFigure;
  readonly target: HeroicFigure;
  readonly weapon: Carried<Weapon>;
  /** What special rules make of it. */
  readonly toHit: Bonus | undefined;
  readonly firepower: Firepower;
  /** Nearest first. */
  readonly inTheWay: readonly (HeroicFigure | "cover")[];
  /** What each of those is called. */
  readonly namesInTheWay: readonly Value[];
}

export function aim(
  battle: HeroicBattle,
  shooter: HeroicFigure,
  target: HeroicFigure,
  weapon: Carried<Weapon>,
): Shot {
  // Those who fight the target are risked once, by the roll for shooting into a fight.
  const fighting = foesOf(battle, target).map(({ id }) => id);
  // A hidden enemy is not in the way, or the odds would give it away.
  const others = figuresAlong(battle, [shooter.at, target.at], 0).filter(
    (other) => !fighting.includes(other.id) && !isHiddenFrom(battle, [shooter.side], other),
  );
  const heightOf = (figure: HeroicFigure): number => standingHeight(battle, figure);
  const met = thingsInTheWay(battle.table, shooter, target, others, heightOf).filter(
    (thing, index, all) =>
      !isJoint(thing, all[index - 1]) &&
      !isBehindOwnWall(thing, all) &&
      hinders(battle, thing, shooter, target),
  );
  const all = [...met, ...coverOfThings(battle, shooter, target, heightOf)].sort(
    (a, b) => a.enters - b.enters,
  );
  const inTheWay = all.map((thing) => ("base" in thing ? figureOf(battle, thing.base.id) : "cover"));
  const encounter = { foes: [target], attack: shotWith(weapon) };
  const toHit = specials.bonus(battle, shooter, "shoot", encounter);
  return {
    shooter,
    target,
    weapon,
    inTheWay,
    namesInTheWay: all.map(nameOf),
    toHit,
    firepower: specials.firepower(battle, shooter, encounter),
  };
}

export function blowOf(
  battle: HeroicBattle,
  { shooter, weapon }: Pick<Shot, "shooter" | "weapon">,
  victim: HeroicFigure,
): AimedBlow {
  const attack = shotWith(weapon);
  const bonus = specials.bonus(battle, shooter, "wound", { foes: [victim], attack });
  // A missile has its own Strength, so a change counts only if it depends on the shot.
  const usual = specials.changes(battle, shooter, ["strength"], { foes: [victim] });
  const changes = specials
    .changes(battle, shooter, ["strength"], { foes: [victim], attack })
    .filter((rule) => !usual.includes(rule));
  const strength = changedBy(changes, "strength", weapon.strength);
  const modifiers = changes.map(({ name }) => mentionOf(name));
  return aimedAt(battle, victim, { strength, modifiers, bonus }, { foes: [shooter], attack });
}

function nameOf(thing: InTheWay | ThingCover): Value {
  if ("name" in thing) return thing.name;
  if (thing.kind === "base") return { figure: thing.base.id };
  if (thing.kind !== "wall") return phrase(`look.${thing.area.look}`);
  const { kind } = thing.wall;
  if (kind === "low") return phrase("wallKind.low");
  return phrase(`palette.${kind === "tall" ? "wall" : kind}`);
}

/** Returns true if the line crosses two pieces of one wall at their joint, which counts once. */
function isJoint(thing: InTheWay, previous: InTheWay | undefined): boolean {
  return thing.kind === "wall" && previous?.kind === "wall" && previous.enters === thing.enters;
}

/** A building and the window or loophole through which the line enters it count once. */
function isBehindOwnWall(thing: InTheWay, all: readonly InTheWay[]): boolean {
  return (
    thing.kind === "area" &&
    all.some(
      (other) =>
        other.kind === "wall" && other.wall.partOf === thing.area.id && other.wall.kind !== "doorway",
    )
  );
}

function hinders(
  battle: HeroicBattle,
  thing: InTheWay,
  shooter: HeroicFigure,
  target: HeroicFigure,
): boolean {
  if (thing.kind === "base") {
    // H17: past a friend that it touches, whose base is no larger.
    const { side, base } = figureOf(battle, thing.base.id);
    return !(side === shooter.side && base <= shooter.base && touchesThing(shooter, thing));
  }
  // H18: cover that the shooter touches is ignored.
  if (touchesThing(shooter, thing)) return false;
  if (thing.kind !== "wall") return true;
  return thing.wall.kind === "cliff" ? isAbove(thing.wall, target.at) : thing.wall.kind !== "doorway";
}

/** H18: returns the figure that is hit, if any is. */
export function* rollVictim(
  battle: HeroicBattle,
  shot: Shot,
  hero: HeroPoints,
): Procedure<FigureId | undefined> {
  const { shooter, target } = shot;
  const toHit = yield* attempt(hero, {
    reason: "shot",
    bonus: shot.toHit,
    rule: "H18",
    target: target.id,
    needs: shooter.profile.shoot,
    read: (total) => (total >= shooter.profile.shoot ? "onTarget" : "wide"),
  });
  if (toHit === "wide") return undefined;

  const needs = battle.tables.shooting.pastObstacle;
  for (const thing of shot.inTheWay) {
    const outcome = yield* attempt(hero, {
      reason: "inTheWay",
      rule: "H18",
      target: thing === "cover" ? undefined : thing.id,
      needs,
      read: (total) => (total >= needs ? "getsPast" : "stopped"),
    });
    if (outcome === "stopped") return thing === "cover" ? undefined : yield* riderOrMount(battle, thing);
  }
  return yield* riderOrMount(battle, yield* friendOrFoe(battle, shot, hero));
}

/** H19: a shot into a fight may hit the nearest of the shooter's own figures in it. */
function* friendOrFoe(
  battle: HeroicBattle,
  { shooter, target }: Shot,
  hero: HeroPoints,
): Procedure<HeroicFigure> {
  const friend = nearestTo(
    shooter,
    foesOf(battle, target).filter(({ id }) => id !== shooter.id),
  );
  if (!friend) return target;
  const needs = battle.tables.shooting.hitsFoe;
  const outcome = yield* attempt(hero, {
    reason: "intoFight",
    rule: "H19",
    needs,
    read: (total) => (total >= needs ? "hitsFoe" : "hitsFriend"),
  });
  return outcome === "hitsFoe" ? target : friend;
}

export function* riderOrMount(battle: HeroicBattle, figure: HeroicFigure): Procedure<FigureId> {
  const mount = mountOf(battle, figure);
  if (!mount) return figure.id;
  const outcome = yield* roll(D6, {
    reason: "mountOrRider",
    rule: "H18",
    target: figure.id,
    read: (total) => (total >= battle.tables.shooting.hitsRider ? "hitsRider" : "hitsMount"),
  });
  return outcome === "hitsRider" ? figure.id : mount.id;
}
