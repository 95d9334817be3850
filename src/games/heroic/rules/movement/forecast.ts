import { isOnTable } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import { knownTo } from "../../../../rules/battle/knowledge.ts";
import { reveal, withRevealed } from "../../../../rules/battle/shared-base.ts";
import { Play } from "../../../../rules/commands/play.ts";
import { chanceOf, type Outcome, outcomesOf } from "../../../../rules/dice/odds.ts";
import { endOf } from "../../../../rules/geometry/path.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { isChange } from "../../../../rules/journal/events.ts";
import { phrase, type Phrase, applicablePhrases } from "../../../../rules/phrase.ts";
import type { Forecast, MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { moveRuleFacts } from "../../../../rules/special/moving.ts";
import { withRulesNamed } from "../../../../rules/special/naming.ts";
import { moveOf, weaponsOf } from "../kit.ts";
import { forecastFight } from "../melee/forecast.ts";
import { fightOf, splitCombats } from "../melee/combats.ts";
import { takeShot } from "../shooting/actions.ts";
import { blowOf, type Shot } from "../shooting/shot.ts";
import { specials } from "../specials.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { sectionsOf } from "./barriers.ts";
import { crossingsOn, forecastCourage, forecastObstacles } from "./risks.ts";
import { engage, throwOn } from "./travel.ts";

const NOTHING: Forecast = { facts: [], odds: [] };

/** What a move risks on the way, and the fight that it would lead to if nobody else joined in. */
export function forecastMove(battle: HeroicBattle, plan: MovePlan): Forecast {
  const known = knownTo(withRevealed(battle, plan.figure), [figureOf(battle, plan.figure).side]);
  const arrived = arriving(new Play(known), plan);
  const arrival = plan.contacts.length > 0 ? withThrow(known, arrived, plan) : stance(arrived, plan);
  const parts = [
    forecastCourage(known, figureOf(known, plan.figure), plan.contacts),
    arrival,
    forecastObstacles(known, plan),
  ];
  return {
    ...arrival,
    facts: [
      ...parts.flatMap(({ facts }) => facts),
      ...moveRuleFacts(battle, specials, figureOf(battle, plan.figure), plan.path),
    ],
    modifiers: withRulesNamed(arrival.modifiers ?? [], ...parts.map(({ modifiers }) => modifiers)),
    odds: parts.flatMap(({ odds }) => odds),
    moves: [{ figure: plan.figure, path: plan.path }],
  };
}

/** The forecast of the fight, averaged over the outcomes of a throw on the way in. */
function withThrow(before: HeroicBattle, arrived: HeroicBattle, plan: MovePlan): Forecast {
  const plain = fightAhead(arrived, plan);
  const target = figureOf(before, plan.contacts[0] ?? "");
  const { shot } = throwOn(before, plan, target) ?? {};
  if (!shot) return plain;
  const start = aboutToThrow(before, shot);
  const outcomes = outcomesOf(function* () {
    const play = new Play(start);
    yield* takeShot(play, shot);
    return play;
  });
  const sums = new Map<string, number>();
  for (const alike of groupedByHarm(outcomes)) {
    const [{ result: play }] = alike;
    const chance = chanceOf(alike, () => true);
    const isHurt = alike.some(({ result }) => result.changedFigures().some(({ id }) => id !== plan.figure));
    const battles = alike.map((each) => ({ result: each.result.battle, chance: each.chance / chance }));
    const odds = !isOnTable(play.figure(target.id))
      ? [
          { of: "slays", chance: 1 },
          { of: "winsDuel", chance: 1 },
        ]
      : (isHurt ? fightAhead(arriving(play, plan), plan, battles) : plain).odds;
    for (const each of odds) sums.set(each.of, (sums.get(each.of) ?? 0) + chance * each.chance);
  }
  const blow = blowOf(before, shot, target);
  const slain = chanceOf(outcomes, (play) => !isOnTable(play.figure(target.id)));
  return {
    ...plain,
    modifiers: withRulesNamed(
      plain.modifiers ?? [],
      shot.toHit?.modifiers,
      blow.bonus?.modifiers,
      blow.modifiers,
    ),
    facts: [
      phrase("heroic.fact.throws", { weapon: shot.weapon.name, chance: { chance: slain } }),
      ...plain.facts,
    ],
    odds: plain.odds.map(({ of }) => ({ of, chance: sums.get(of) ?? 0 })),
  };
}

/** The thrower at the end of its run-up. Nobody has Might, since every forecast is of the dice as they fall. */
function aboutToThrow(battle: HeroicBattle, { shooter, target }: Shot): HeroicBattle {
  const play = new Play(battle);
  play.put(shooter.id, shooter.at);
  for (const { id, profile } of [shooter, target]) play.setCondition(id, { mightSpent: profile.might });
  return play.battle;
}

type Group = [Outcome<HeroicPlay>, ...Outcome<HeroicPlay>[]];

/** Throws that differ only in the Fate that they cost lead to one fight, which is worked out once. */
function groupedByHarm(outcomes: readonly Outcome<HeroicPlay>[]): Iterable<Group> {
  const groups = new Map<string, Group>();
  for (const outcome of outcomes) {
    const changes = outcome.result.events.filter(isChange);
    const key = JSON.stringify(changes.filter(({ after }) => !("fateSpent" in after)));
    groups.set(key, [outcome, ...(groups.get(key) ?? [])]);
  }
  return groups.values();
}

export function arriving(play: HeroicPlay, plan: MovePlan): HeroicBattle {
  reveal(play, plan.figure);
  play.put(plan.figure, endOf(plan.path));
  play.setCondition(plan.figure, { moved: plan.used, prone: plan.gait === "bellyCrawl" });
  engage(play, plan);
  return play.battle;
}

/** Short warnings about a move, to show for each figure of a group. */
export function warningsOf(battle: HeroicBattle, plan: MovePlan): Phrase[] {
  const figure = figureOf(battle, plan.figure);
  return applicablePhrases(
    ...forecastCourage(battle, figure, plan.contacts).facts,
    ...crossingsOn(battle, figure, plan.path).map(({ way }) => phrase(`heroic.warning.${way}`)),
    plan.contacts.length > 0
      ? phrase("tip.charges")
      : losesShot(battle, figure, plan) && phrase("heroic.fact.losesShot"),
    ...moveRuleFacts(battle, specials, figure, plan.path),
  );
}

function losesShot(battle: HeroicBattle, figure: HeroicFigure, { used }: MovePlan): boolean {
  const weapons = weaponsOf(battle, figure);
  return (
    weapons.length > 0 && weapons.every(({ moveShare }) => !within(used, moveShare * moveOf(battle, figure)))
  );
}

function fightAhead(
  arrived: HeroicBattle,
  { figure }: MovePlan,
  alike?: readonly Outcome<HeroicBattle>[],
): Forecast {
  const fight = fightOf(splitCombats(arrived, [], [figureOf(arrived, figure)]), figure);
  return fight ? forecastFight(arrived, fight, figure, undefined, alike) : NOTHING;
}

function stance(arrived: HeroicBattle, plan: MovePlan): Forecast {
  const figure = figureOf(arrived, plan.figure);

  return {
    facts: [
      ...(sectionsOf(arrived, figure).length > 0 ? [phrase("heroic.fact.defends")] : []),
      ...(losesShot(arrived, figure, plan) ? [phrase("heroic.fact.losesShot")] : []),
    ],
    odds: [],
  };
}
