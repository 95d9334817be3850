/** The special rules that a figure bears: its own, those of its weapons and gear, and any that a power has given it. */
import type { Battle } from "../battle/battle.ts";
import { auraBearersIn } from "../battle/figure-index.ts";
import type { Figure } from "../battle/figure.ts";
import type { Condition } from "../conditions/condition.ts";
import type { Attack } from "../conditions/situation.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import { partOf, type SpecialRule } from "./special-rule.ts";

/** An entry of the rule tables that a figure carries. */
export interface KitPiece {
  readonly id: string;
  readonly rules?: readonly SpecialRule[] | undefined;
  /** For a weapon, the kind of attack that is made with it. */
  readonly how?: Attack["how"] | undefined;
}

export interface RuleSources<R extends RulesetTypes> {
  kit(profile: R["profile"], tables: R["tables"]): readonly KitPiece[];
  /** These act on the figure alone. */
  granted?(figure: Figure<R>): readonly SpecialRule[] | undefined;
}

/** The effects, rolls and characteristics that are part of each kind of attack. */
const PARTS_OF: Readonly<Record<Attack["how"], readonly string[]>> = {
  shooting: ["shoot", "wound", "strength", "shots", "blast"],
  melee: ["fight", "wound", "strength", "attacks", "blast"],
};

/** A weapon's rule about its own attack applies only to attacks that are made with it. */
function rulesOf({ id, rules = [], how }: KitPiece, kit: readonly KitPiece[]): readonly SpecialRule[] {
  if (!how) return rules;
  const madeWithIt: Condition[] = [{ kind: "weapon", not: false, item: id }];
  // An id is unique only within its table, so a spear that is thrown may have the id of one that is held.
  if (kit.some((other) => other.id === id && other.how !== how))
    madeWithIt.push({ kind: "attack", not: false, how });
  return rules.map((rule) =>
    rule.whom === "self" && PARTS_OF[how].includes(partOf(rule.effect))
      ? { ...rule, when: [...rule.when, ...madeWithIt] }
      : rule,
  );
}

function isAura({ whom }: SpecialRule): boolean {
  return whom !== "self";
}

/** What is known under one set of tables. Tables, profiles and figures never change. */
interface Known<R extends RulesetTypes> {
  readonly byProfile: WeakMap<object, readonly SpecialRule[]>;
  readonly auras: WeakMap<Figure<R>, readonly SpecialRule[]>;
  readonly hasAura: (figure: Figure<R>) => boolean;
}

export class FigureRules<R extends RulesetTypes> {
  readonly #known = new WeakMap<object, Known<R>>();

  constructor(private readonly sources: RuleSources<R>) {}

  of(tables: R["tables"], figure: Figure<R>): readonly SpecialRule[] {
    const [kit, granted] = [this.ofKit(tables, figure.profile), this.sources.granted?.(figure)];
    return kit.length > 0 || granted ? [...figure.rules, ...kit, ...(granted ?? [])] : figure.rules;
  }

  ofKit(tables: R["tables"], profile: R["profile"]): readonly SpecialRule[] {
    const { byProfile } = this.#under(tables);
    let rules = byProfile.get(profile);
    if (!rules) {
      const kit = this.sources.kit(profile, tables);
      byProfile.set(profile, (rules = kit.flatMap((piece) => rulesOf(piece, kit))));
    }
    return rules;
  }

  /** Those of its rules that reach others. */
  aurasOf(tables: R["tables"], bearer: Figure<R>): readonly SpecialRule[] {
    const { auras } = this.#under(tables);
    let rules = auras.get(bearer);
    if (!rules) auras.set(bearer, (rules = this.of(tables, bearer).filter(isAura)));
    return rules;
  }

  /** The figures with a rule that reaches others. */
  auraBearers({ tables, figures }: Battle<R>): Figure<R>[] {
    return auraBearersIn(figures, this.#under(tables).hasAura);
  }

  #under(tables: R["tables"]): Known<R> {
    let known = this.#known.get(tables);
    if (!known) {
      const hasAura = (figure: Figure<R>): boolean => this.of(tables, figure).some(isAura);
      this.#known.set(tables, (known = { byProfile: new WeakMap(), auras: new WeakMap(), hasAura }));
    }
    return known;
  }
}
