/** What a condition is judged against. */
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import type { Told } from "../journal/events.ts";
import type { Name } from "../phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import type { ARMS } from "./condition.ts";

/** What only a ruleset can tell of a figure. */
export interface FigureFacts<R extends RulesetTypes = RulesetTypes> {
  charging(battle: Battle<R>, figure: Figure<R>): boolean;
  still(battle: Battle<R>, figure: Figure<R>): boolean;
  prone(battle: Battle<R>, figure: Figure<R>): boolean;
  wounded(battle: Battle<R>, figure: Figure<R>): boolean;
  /** The ids of its weapons and gear. */
  carried(figure: Figure<R>): readonly string[];
  /** All the weapons and gear that these tables have, by id. */
  kit(tables: R["tables"]): Readonly<Record<string, { readonly name: Name }>>;
}

/** The parts of a ruleset that conditions ask. */
export type ConditionRules<R extends RulesetTypes = RulesetTypes> = Pick<
  Ruleset<R>,
  "phases" | "headcount" | "figureFacts"
>;

export interface Attack {
  readonly how: "shooting" | "melee";
  readonly arm?: (typeof ARMS)[number] | undefined;
  /** The ids of the weapons or gear that it is made with. */
  readonly weapons: readonly string[];
}

export interface Situation {
  readonly battle: Battle;
  readonly ruleset: ConditionRules | undefined;
  /** The notes of the moves that were made since events were last checked. */
  readonly moves?: readonly Told[];
  readonly figure?: Figure;
  /** The figure that has the rule. For an aura, it is not the one that the rule acts on. */
  readonly bearer?: Figure;
  readonly foe?: Figure | undefined;
  readonly attack?: Attack | undefined;
}
