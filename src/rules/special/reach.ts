/** Which special rules reach a figure, before their conditions are judged. */
import type { Battle } from "../battle/battle.ts";
import { type Figure, isInPlay } from "../battle/figure.ts";
import { areEnemies, joinedTo } from "../battle/forces.ts";
import { isHiddenFrom } from "../battle/knowledge.ts";
import type { Attack } from "../conditions/situation.ts";
import { gap } from "../geometry/base.ts";
import { within } from "../geometry/point.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import type { FigureRules } from "./figure-rules.ts";
import { partOf, type SpecialEffect, type SpecialRule } from "./special-rule.ts";

export interface Given<R extends RulesetTypes> {
  readonly rule: SpecialRule;
  readonly bearer: Figure<R>;
}

/** Those on one base move, charge and fight hand to hand as one. */
const OF_THE_BASE: readonly string[] = [
  "move",
  "ignoreGround",
  "cross",
  "test",
  "fight",
  "strength",
  "attacks",
  "sideReroll",
];

/** Whether a rule of a mount or a crewman counts for its rider or its elephant. A mount takes no tests of its own. */
function isLent({ kind }: Figure, effect: SpecialEffect, attack: Attack | undefined): boolean {
  const part = partOf(effect);
  if (part === "wound") return attack?.how === "melee";
  return OF_THE_BASE.includes(part) || (kind === "mount" && (part === "courage" || part === "pass"));
}

/** A hidden figure's rules affect nobody else, or they would reveal it. */
function shows(battle: Battle, bearer: Figure, figure: Figure): boolean {
  if (bearer.id === figure.id) return true;
  return isInPlay(bearer) && !bearer.hidden && !isHiddenFrom(battle, [figure.side], bearer);
}

/** Its own, the table's, those of its mount or crew, and the auras that it stands in. */
export function rulesReaching<R extends RulesetTypes>(
  battle: Battle<R>,
  borne: FigureRules<R>,
  figure: Figure<R>,
  isWanted: (effect: SpecialEffect) => boolean,
  attack?: Attack,
): Given<R>[] {
  const { tables } = battle;
  const found: Given<R>[] = [];
  for (const rule of borne.of(tables, figure))
    if (rule.whom === "self" && isWanted(rule.effect)) found.push({ rule, bearer: figure });
  for (const rule of battle.conditions.rules) if (isWanted(rule.effect)) found.push({ rule, bearer: figure });
  for (const bearer of joinedTo(battle, figure))
    for (const rule of borne.of(tables, bearer))
      if (rule.whom === "self" && isWanted(rule.effect) && isLent(bearer, rule.effect, attack))
        found.push({ rule, bearer });
  for (const bearer of borne.auraBearers(battle)) {
    const auras = borne.aurasOf(tables, bearer).filter(({ effect }) => isWanted(effect));
    if (auras.length === 0 || !shows(battle, bearer, figure)) continue;
    const [whom, away] = [areEnemies(battle, bearer, figure) ? "enemies" : "friends", gap(bearer, figure)];
    for (const rule of auras)
      if (rule.whom === whom && within(away, rule.within)) found.push({ rule, bearer });
  }
  return found;
}
