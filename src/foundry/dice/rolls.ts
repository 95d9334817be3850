import type { Rolled } from "../../rules/journal/events.ts";
import { AVERAGE_DIE, type Die } from "../../rules/dice/die.ts";
import { sumOf } from "../../rules/dice/modifier.ts";
import type { Faces, Roll as Request } from "../../rules/dice/procedure.ts";
import { AverageDie } from "./average-die.ts";

const { Die: CoreDie, RollTerm } = foundry.dice.terms;

/** For each of the rules' dice, its Foundry term and what its sides read as, from side 1 up. */
const TERMS: Record<Die["id"], { term: typeof CoreDie; notation: string; reads: Faces }> = {
  d6: { term: CoreDie, notation: "d6", reads: [1, 2, 3, 4, 5, 6] },
  d10: { term: CoreDie, notation: "d10", reads: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] },
  average: { term: AverageDie, notation: `d${AverageDie.DENOMINATION}`, reads: AVERAGE_DIE.faces },
};

/** One throw that a rule called for. Its total is the total on the card. */
export class RuleRoll extends Roll {
  /** The reasons for a throw that open a procedure of this class. */
  static readonly OPENED_BY: readonly string[] = [];

  /** Throws Foundry's dice. Real dice are typed in as an answer, so no dialog may hold up the referee here. */
  static async throwFor({ die, count = 1 }: Request): Promise<Faces> {
    const { notation, reads } = TERMS[die.id];
    const thrown = await new this(`${count}${notation}`).evaluate({ allowInteractive: false });
    return thrown.dice.flatMap(({ results }) => results.flatMap(({ result }) => reads[result - 1] ?? []));
  }

  /** The evaluated roll that shows a throw as the journal records it. */
  static fromRecord({ die, faces, modifiers, total }: Rolled): RuleRoll {
    const { term, reads } = TERMS[die];
    const bonus = sumOf(modifiers);
    const keepsBest = faces.reduce((sum, face) => sum + face, bonus) !== total;
    const best = faces.indexOf(Math.max(...faces));
    const dice = new term({
      number: faces.length,
      faces: reads.length,
      modifiers: keepsBest ? ["kh"] : [],
      results: faces.map((face, index) => ({
        result: reads.indexOf(face) + 1,
        count: face,
        ...(keepsBest && index !== best ? { active: false, discarded: true } : { active: true }),
      })),
    });
    if (bonus === 0) return this.fromTerms([dice]);

    // Foundry has refused to join a new operator to dice already thrown, so these are revived as a stored roll's are.
    const tail = [
      { class: "OperatorTerm", operator: bonus < 0 ? "-" : "+" },
      { class: "NumericTerm", number: Math.abs(bonus) },
    ];
    return this.fromTerms([
      dice,
      ...tail.map((each) => RollTerm.fromData({ ...each, options: {}, evaluated: true })),
    ]);
  }
}

export class FireRoll extends RuleRoll {
  static override readonly OPENED_BY = ["toHit", "pointBlank", "reload"];
}

export class MeleeRoll extends RuleRoll {
  static override readonly OPENED_BY = ["melee"];
}

export class PanicRoll extends RuleRoll {
  static override readonly OPENED_BY = ["panic", "recovery"];
}

export class DuelRoll extends RuleRoll {
  static override readonly OPENED_BY = ["duel", "duelTie", "banner", "barrier"];
}

export class ShotRoll extends RuleRoll {
  static override readonly OPENED_BY = ["shot", "inTheWay", "intoFight"];
}

export class CastRoll extends RuleRoll {
  static override readonly OPENED_BY = ["cast", "resist"];
}

export class CourageRoll extends RuleRoll {
  static override readonly OPENED_BY = ["courage"];
}

export const ROLLS = [RuleRoll, FireRoll, MeleeRoll, PanicRoll, DuelRoll, ShotRoll, CastRoll, CourageRoll];

/** A throw that follows from another, as a wound does from a shot or a blow, belongs with that one. */
const FOLLOWING = [
  "atRandom",
  "hitLocation",
  "woundEffect",
  "stun",
  "mountOrRider",
  "toWound",
  "fate",
  "thrownRider",
];

export function classFor(reason: string, previous: typeof RuleRoll): typeof RuleRoll {
  if (FOLLOWING.includes(reason)) return previous;
  return ROLLS.find(({ OPENED_BY }) => OPENED_BY.includes(reason)) ?? RuleRoll;
}
