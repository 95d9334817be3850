/** What special rules do to a figure as things stand: its own, the table's, and those of figures near it. */
import type { Battle } from "../battle/battle.ts";
import { type Figure, isInPlay } from "../battle/figure.ts";
import { areEnemies } from "../battle/forces.ts";
import { areAllMet } from "../conditions/facts.ts";
import type { Attack, ConditionRules } from "../conditions/situation.ts";
import type { Bonus } from "../dice/bonus.ts";
import type { Modifier } from "../dice/modifier.ts";
import { gap } from "../geometry/base.ts";
import { within } from "../geometry/point.ts";
import type { Area } from "../geometry/terrain.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import type { FigureRules } from "./figure-rules.ts";
import type { EffectKind, RollKind, RuleWith, SpecialRule, TraitKind } from "./special-rule.ts";

const NONE: readonly never[] = [];

interface Given<R extends RulesetTypes> {
  readonly rule: SpecialRule;
  readonly bearer: Figure<R>;
}

/** Whom a figure faces as a rule is applied. A condition need be met for only one of the foes. */
export interface Encounter {
  readonly foes: readonly Figure[];
  readonly attack?: Attack;
}

/** One forecast asks for a figure's rules dozens of times, and auras can put hundreds on it. */
const identities = new WeakMap<SpecialRule, string>();

/** What two rules share if one is a duplicate of the other. */
function identityOf(rule: SpecialRule): string {
  let identity = identities.get(rule);
  if (identity === undefined) identities.set(rule, (identity = JSON.stringify([rule.name, rule.effect])));
  return identity;
}

export class SpecialRules<R extends RulesetTypes> {
  constructor(
    /** The effects, rolls and characteristics that this ruleset has, for a form to offer. */
    readonly effects: readonly EffectKind[],
    readonly rolls: readonly RollKind[],
    readonly traits: readonly TraitKind[],
    private readonly ruleset: ConditionRules<R>,
    readonly borne: FigureRules<R>,
  ) {}

  /** The rules with one kind of effect that are in force on a figure. */
  inForce<K extends EffectKind>(
    battle: Battle<R>,
    figure: Figure<R>,
    kind: K,
    encounter?: Encounter,
  ): RuleWith<K>[] {
    return this.on(battle, figure, encounter).filter(
      (rule): rule is RuleWith<K> => rule.effect.kind === kind,
    );
  }

  bonus(battle: Battle<R>, figure: Figure<R>, roll: RollKind, encounter?: Encounter): Bonus | undefined {
    let bonus: Bonus | undefined;
    for (const { name, effect } of this.on(battle, figure, encounter)) {
      if (!("roll" in effect) || effect.roll !== roll) continue;
      const { modifiers, dice, rerolls } = bonus ?? { modifiers: [], dice: 0, rerolls: 0 };
      bonus = {
        modifiers: [
          ...modifiers,
          { reason: "special", value: effect.kind === "modify" ? effect.by : 0, name },
        ],
        dice: dice + Number(effect.kind === "addDie"),
        rerolls: Math.max(rerolls, effect.kind === "reroll" ? effect.worst : 0),
      };
    }
    return bonus;
  }

  /** A characteristic after the changes to it. None goes below zero. */
  changed(battle: Battle<R>, figure: Figure<R>, trait: TraitKind, value: number): number {
    let now = value;
    for (const { effect } of this.on(battle, figure))
      if (effect.kind === "change" && effect.trait === trait) now += effect.by;
    return Math.max(0, trait === "move" ? now : Math.round(now));
  }

  /** The names of the rules that change these characteristics, as modifiers worth nothing, for a card to show. */
  traitModifiers(battle: Battle<R>, figure: Figure<R>, ...traits: TraitKind[]): Modifier[] {
    return this.on(battle, figure).flatMap(({ name, effect }) =>
      effect.kind === "change" && traits.includes(effect.trait) ? { reason: "special", value: 0, name } : [],
    );
  }

  /** Returns a test for the difficult ground that does not slow it, or undefined if there is none. */
  ignoredGround(battle: Battle<R>, figure: Figure<R>): ((area: Area) => boolean) | undefined {
    const rules = this.on(battle, figure);
    const looks =
      rules.length > 0
        ? rules.flatMap(({ effect }) => (effect.kind === "ignoreGround" ? [effect.look] : []))
        : [];
    return looks.length > 0 ? ({ look }) => looks.includes(look) || looks.includes(null) : undefined;
  }

  /** The rule that makes a figure test its courage to charge these others, if one does. */
  testToCharge(
    battle: Battle<R>,
    charger: Figure<R>,
    targets: readonly Figure<R>[],
  ): SpecialRule | undefined {
    const demanding = (figure: Figure<R>, of: string): SpecialRule[] =>
      this.on(battle, figure).filter(({ effect }) => effect.kind === "test" && effect.of === of);
    return targets.length > 0
      ? [...demanding(charger, "itself"), ...targets.flatMap((target) => demanding(target, "chargers"))][0]
      : undefined;
  }

  /** The figure that gives this one an effect, which may be itself. */
  giverOf(
    battle: Battle<R>,
    figure: Figure<R>,
    kind: EffectKind,
    encounter?: Encounter,
  ): Figure<R> | undefined {
    return this.given(battle, figure, encounter).find(({ rule }) => rule.effect.kind === kind)?.bearer;
  }

  /** The rules in force on a figure. Duplicates do not stack. */
  private on(battle: Battle<R>, figure: Figure<R>, encounter?: Encounter): readonly SpecialRule[] {
    const given = this.given(battle, figure, encounter);
    if (given.length === 0) return NONE;
    return [...new Map(given.map(({ rule }) => [JSON.stringify([rule.name, rule.effect]), rule])).values()];
  }

  /** A hidden figure's rules affect nobody else, or they would reveal it. */
  private given(battle: Battle<R>, figure: Figure<R>, encounter?: Encounter): readonly Given<R>[] {
    const [own, bearers] = [this.borne.of(battle.tables, figure), this.borne.auraBearers(battle)];
    if (own.length + battle.conditions.rules.length + bearers.length === 0) return NONE;
    const all = [...own.filter(({ whom }) => whom === "self"), ...battle.conditions.rules].map((rule) => ({
      rule,
      bearer: figure,
    }));
    for (const bearer of bearers) {
      if (!isInPlay(bearer) || bearer.hidden) continue;
      const whom = areEnemies(battle, bearer, figure) ? "enemies" : "friends";
      for (const rule of this.borne.of(battle.tables, bearer))
        if (rule.whom === whom && within(gap(bearer, figure), rule.within)) all.push({ rule, bearer });
    }
    const { foes = [], attack } = encounter ?? {};
    return all.filter(({ rule, bearer }) =>
      (foes.length > 0 ? foes : [undefined]).some((foe) =>
        areAllMet({ battle, ruleset: this.ruleset, figure, bearer, foe, attack }, rule.when),
      ),
    );
  }
}
