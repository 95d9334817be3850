/** The exact odds of one act of shooting, with all its shots and their blasts. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { areEnemies, bearerOf, figureOf } from "../../../../rules/battle/forces.ts";
import { successesOf } from "../../../../rules/dice/distribution.ts";
import { chanceOf, type Outcome, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { phrase } from "../../../../rules/phrase.ts";
import type { Forecast } from "../../../../rules/ruleset/ruleset.ts";
import { firepowerFacts, ONE_SHOT, seenInBlast } from "../../../../rules/special/firepower.ts";
import { withRulesNamed } from "../../../../rules/special/naming.ts";
import { pointsWith } from "../heroes/points.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { toughnessOf } from "../wounds/casualties.ts";
import { type Blow, chanceToSlay, woundFact } from "../wounds/wound.ts";
import { blowOf, riderOrMount, rollVictim, type Shot } from "./shot.ts";

/** Everyone that one shot strikes. */
type Struck = readonly HeroicFigure[];

export function forecastShot(battle: HeroicBattle, shot: Shot): Forecast {
  const { shooter, target, namesInTheWay: what, firepower } = shot;
  const { tables } = battle;
  const outcomes = outcomesOf(() => rollStruck(battle, shot));
  const [blow, toughness] = [blowOf(battle, shot, target), toughnessOf(battle, target)];
  const slainBy = (hits: number, { wounds } = toughness): number =>
    chanceToSlay(Array<Blow>(hits).fill(blow), { ...toughness, wounds }, tables);
  const isTarget = ({ id }: HeroicFigure): boolean => id === target.id;
  const hits = successesOf(
    firepower.shots,
    chanceOf(outcomes, (struck) => struck.some(isTarget)),
  );
  const losing = (wounds: number): number =>
    hits.reduce((sum, chance, count) => sum + chance * slainBy(count, { ...toughness, wounds }), 0);
  const striking = (counts: (figure: HeroicFigure) => boolean): number =>
    chanceBeforeItFalls(outcomes, firepower.shots, counts, isTarget, slainBy);
  const onMount = striking(({ joinedTo }) => joinedTo === target.id);
  const onFriend = striking((figure) => !areEnemies(battle, shooter, figure));
  return {
    facts: [
      phrase("heroic.fact.shot", { distance: gap(shooter, target), needs: shooter.profile.shoot }),
      ...(what.length > 0 ? [phrase("heroic.fact.inTheWay", { count: what.length, what })] : []),
      woundFact(blow, blow.defence, tables),
      ...firepowerFacts(battle, shooter, firepower, target),
    ],
    modifiers: withRulesNamed(shot.toHit?.modifiers ?? [], blow.bonus?.modifiers, blow.modifiers),
    ...(firepower.blast === ONE_SHOT.blast && onMount === 0 && losing(1) === 0 && { isFutile: true }),
    odds: [
      ...(toughness.wounds > 1 ? [{ of: "wounds", chance: losing(1) }] : []),
      ...(toughness.wounds <= firepower.shots ? [{ of: "slays", chance: losing(toughness.wounds) }] : []),
      { of: "hitsTarget", chance: striking(isTarget) },
      ...(onMount > 0 ? [{ of: "hitsMount", chance: onMount }] : []),
      ...(onFriend > 0 ? [{ of: "hitsFriend", chance: onFriend }] : []),
    ],
  };
}

/** Of the bases in a blast, only the target's is shared out between rider and mount, since no other changes the odds. */
function* rollStruck(battle: HeroicBattle, shot: Shot): Procedure<Struck> {
  const victim = yield* rollVictim(battle, shot, pointsWith());
  if (victim === undefined) return [];
  const struck: FigureId[] = [victim];
  const centre = bearerOf(battle, figureOf(battle, victim));
  for (const other of seenInBlast(battle, shot.shooter, shot.firepower.blast, centre))
    struck.push(other.id === shot.target.id ? yield* riderOrMount(battle, other) : other.id);
  return struck.map((id) => figureOf(battle, id));
}

/** The chance that some shot strikes a figure that `counts`, given that the shots stop when the target is slain. */
function chanceBeforeItFalls(
  outcomes: readonly Outcome<Struck>[],
  shots: number,
  counts: (figure: HeroicFigure) => boolean,
  isTarget: (figure: HeroicFigure) => boolean,
  slainBy: (hits: number) => number,
): number {
  const each = chanceOf(outcomes, (struck) => struck.some(counts));
  const others = outcomes.filter(({ result }) => !result.some(counts));
  const none = chanceOf(others, () => true);
  const onTarget = chanceOf(others, (struck) => struck.some(isTarget));
  let sum = each;
  for (let earlier = 1; earlier < shots && none > 0; earlier++) {
    const stands = successesOf(earlier, onTarget / none).reduce(
      (total, chance, hits) => total + chance * (1 - slainBy(hits)),
      0,
    );
    sum += none ** earlier * stands * each;
  }
  return sum;
}
