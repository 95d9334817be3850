/** Names the special rules that count in a move. */
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import type { Play } from "../commands/play.ts";
import { difficultGroundOn } from "../geometry/ground.ts";
import type { Path } from "../geometry/path.ts";
import { type Name, type Phrase, phrase } from "../phrase.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import { ignores, type SpecialRules } from "./in-force.ts";
import { changeFact } from "./naming.ts";
import type { RuleWith } from "./special-rule.ts";

interface MoveRules {
  readonly changes: readonly RuleWith<"change">[];
  /** Those that clear some difficult ground on the path. */
  readonly clearing: readonly Name[];
}

function moveRulesOf<R extends RulesetTypes>(
  battle: Battle<R>,
  specials: SpecialRules<R>,
  figure: Figure<R>,
  path: Path,
): MoveRules {
  return {
    changes: specials.changes(battle, figure, ["move"]),
    clearing: specials
      .inForce(battle, figure, "ignoreGround")
      .filter((rule) => difficultGroundOn(battle.table, path, (area) => !ignores(rule, area)).area)
      .map(({ name }) => name),
  };
}

export function moveRuleFacts<R extends RulesetTypes>(
  battle: Battle<R>,
  specials: SpecialRules<R>,
  figure: Figure<R>,
  path: Path,
): Phrase[] {
  const { changes, clearing } = moveRulesOf(battle, specials, figure, path);
  return [...changes.map(changeFact), ...clearing.map((name) => phrase("special.fact.ground", { name }))];
}

export function tellMoveRules<R extends RulesetTypes>(
  play: Play<R>,
  specials: SpecialRules<R>,
  figure: Figure<R>,
  path: Path,
): void {
  const { changes, clearing } = moveRulesOf(play.battle, specials, figure, path);
  const names = [...changes.map(({ name }) => name), ...clearing];
  if (names.length > 0) play.tell("rulesCount", { figure: figure.id, values: { names } });
}
