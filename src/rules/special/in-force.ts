/** What special rules do to a figure as things stand. */
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import { areAllMet } from "../conditions/facts.ts";
import type { Attack, ConditionRules } from "../conditions/situation.ts";
import type { Bonus } from "../dice/bonus.ts";
import type { Modifier } from "../dice/modifier.ts";
import type { Area } from "../geometry/terrain.ts";
import type { Phrase } from "../phrase.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import type { FigureRules } from "./figure-rules.ts";
import { type Firepower, firepowerOf } from "./firepower.ts";
import { changeFact, mentionOf } from "./naming.ts";
import { type Given, rulesReaching } from "./reach.ts";
import type {
  EffectKind,
  RollKind,
  RuleWith,
  SpecialEffect,
  SpecialRule,
  TraitKind,
} from "./special-rule.ts";

/** Whom a figure faces as a rule is applied. A condition need be met for only one of the foes. */
export interface Encounter<R extends RulesetTypes = RulesetTypes> {
  readonly foes: readonly Figure<R>[];
  readonly attack?: Attack | undefined;
}

/** One forecast asks for a figure's rules dozens of times, and auras can put hundreds on it. */
const identities = new WeakMap<SpecialRule, string>();

/** What two rules share if one is a duplicate of the other. */
function identityOf(rule: SpecialRule): string {
  const identity = identities.get(rule) ?? JSON.stringify([rule.name, rule.effect]);
  identities.set(rule, identity);
  return identity;
}

export function ignores({ effect }: RuleWith<"ignoreGround">, { look }: Area): boolean {
  return effect.look === null || effect.look === look;
}

/** No characteristic goes below zero, and only a move has fractions. */
export function changedBy(changes: readonly RuleWith<"change">[], trait: TraitKind, value: number): number {
  const now = changes.reduce((sum, { effect }) => sum + effect.by, value);
  return Math.max(0, trait === "move" ? now : Math.round(now));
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
    return this.on(
      battle,
      figure,
      (effect): effect is RuleWith<K>["effect"] => effect.kind === kind,
      encounter,
    );
  }

  bonus(battle: Battle<R>, figure: Figure<R>, roll: RollKind, encounter?: Encounter): Bonus | undefined {
    const rules = this.on(
      battle,
      figure,
      (effect): effect is Extract<SpecialEffect, { roll: RollKind }> =>
        "roll" in effect && effect.roll === roll,
      encounter,
    );
    if (rules.length === 0) return undefined;
    return {
      modifiers: rules.map(({ name, effect }) => ({
        reason: "special",
        value: effect.kind === "modify" ? effect.by : 0,
        name,
      })),
      dice: rules.filter(({ effect }) => effect.kind === "addDie").length,
      rerolls: Math.max(...rules.map(({ effect }) => (effect.kind === "reroll" ? effect.worst : 0))),
    };
  }

  /** The rules that change any of these characteristics. */
  changes(
    battle: Battle<R>,
    figure: Figure<R>,
    traits: readonly TraitKind[],
    encounter?: Encounter,
  ): RuleWith<"change">[] {
    return this.on(
      battle,
      figure,
      (effect): effect is RuleWith<"change">["effect"] =>
        effect.kind === "change" && traits.includes(effect.trait),
      encounter,
    );
  }

  /** A characteristic after the changes to it. */
  changed(
    battle: Battle<R>,
    figure: Figure<R>,
    trait: TraitKind,
    value: number,
    encounter?: Encounter,
  ): number {
    return changedBy(this.changes(battle, figure, [trait], encounter), trait, value);
  }

  /** The names of the rules that change these characteristics, for a card to show. */
  traitModifiers(
    battle: Battle<R>,
    figure: Figure<R>,
    traits: readonly TraitKind[],
    encounter?: Encounter,
  ): Modifier[] {
    return this.changes(battle, figure, traits, encounter).map(({ name }) => mentionOf(name));
  }

  /** Why a figure's numbers are not those of its profile. */
  traitFacts(battle: Battle<R>, figure: Figure<R>): Phrase[] {
    return this.changes(battle, figure, this.traits).map(changeFact);
  }

  /** Returns a test for the difficult ground that does not slow it. */
  ignoredGround(battle: Battle<R>, figure: Figure<R>): (area: Area) => boolean {
    // Most paths meet no difficult ground, and then no rule is looked up.
    return (area) => this.inForce(battle, figure, "ignoreGround").some((rule) => ignores(rule, area));
  }

  firepower(battle: Battle<R>, figure: Figure<R>, encounter: Encounter, loaded = Infinity): Firepower {
    return firepowerOf(
      this.inForce(battle, figure, "shots", encounter),
      this.inForce(battle, figure, "blast", encounter),
      loaded,
    );
  }

  /** The rule that makes a figure test its courage to charge these foes, if one does. */
  testToCharge(battle: Battle<R>, charger: Figure<R>, charge: Encounter<R>): SpecialRule | undefined {
    const demanding = (figure: Figure<R>, of: string, foe: Figure<R>): SpecialRule[] =>
      this.inForce(battle, figure, "test", { ...charge, foes: [foe] }).filter(
        ({ effect }) => effect.of === of,
      );
    return charge.foes.flatMap((foe) => [
      ...demanding(charger, "itself", foe),
      ...demanding(foe, "chargers", charger),
    ])[0];
  }

  /** The figure that gives this one an effect, which may be itself. */
  giverOf(
    battle: Battle<R>,
    figure: Figure<R>,
    kind: EffectKind,
    encounter?: Encounter,
  ): Figure<R> | undefined {
    return this.given(battle, figure, (effect) => effect.kind === kind, encounter)[0]?.bearer;
  }

  /** Two figures have the same signature if they bear the same rules, and the same ones reach them. */
  signatureOf(battle: Battle<R>, figure: Figure<R>): string {
    const reaching = rulesReaching(battle, this.borne, figure, () => true).map(({ rule }) => rule);
    return JSON.stringify(
      [this.borne.of(battle.tables, figure), reaching].map((rules) =>
        [...new Set(rules.map((rule) => JSON.stringify(rule)))].sort(),
      ),
    );
  }

  /** Duplicates do not stack. */
  private on<E extends SpecialEffect>(
    battle: Battle<R>,
    figure: Figure<R>,
    isWanted: (effect: SpecialEffect) => effect is E,
    encounter: Encounter | undefined,
  ): (SpecialRule & { readonly effect: E })[] {
    const rules = this.given(battle, figure, isWanted, encounter).map(
      ({ rule }) => rule as SpecialRule & { effect: E },
    );
    return rules.length > 1 ? [...new Map(rules.map((rule) => [identityOf(rule), rule])).values()] : rules;
  }

  private given(
    battle: Battle<R>,
    figure: Figure<R>,
    isWanted: (effect: SpecialEffect) => boolean,
    encounter: Encounter | undefined,
  ): Given<R>[] {
    const attack = encounter?.attack;
    const foes = encounter?.foes.length ? encounter.foes : [undefined];
    return rulesReaching(battle, this.borne, figure, isWanted, attack).filter(
      ({ rule, bearer }) =>
        rule.when.length === 0 ||
        foes.some((foe) =>
          areAllMet({ battle, ruleset: this.ruleset, figure, bearer, foe, attack }, rule.when),
        ),
    );
  }
}
