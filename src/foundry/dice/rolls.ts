import { GAMES } from "../../games/index.ts";
import type { Rolled } from "../../rules/journal/events.ts";
import { AVERAGE_DIE, type Die } from "../../rules/dice/die.ts";
import { sumOf } from "../../rules/dice/modifier.ts";
import type { Faces, Roll as Request } from "../../rules/dice/procedure.ts";
import type { RollMeaning } from "../../view/meanings.ts";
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
    const keepsOne = faces.reduce((sum, face) => sum + face, bonus) !== total;
    const counted = total - bonus;
    const dice = new term({
      number: faces.length,
      faces: reads.length,
      modifiers: keepsOne ? [counted === Math.max(...faces) ? "kh" : "kl"] : [],
      results: faces.map((face, index) => ({
        result: reads.indexOf(face) + 1,
        count: face,
        ...(keepsOne && index !== faces.indexOf(counted)
          ? { active: false, discarded: true }
          : { active: true }),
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

const CLASS_NAMES = GAMES.all.flatMap(({ meanings }) =>
  Object.values(meanings?.rolls ?? {}).flatMap(({ rollClass }) => rollClass ?? []),
);

/** `RuleRoll`, and a subclass for each name that a game declares. Foundry revives a stored roll by its class's name. */
export const ROLLS = [
  RuleRoll,
  ...Array.from(new Set(CLASS_NAMES), (value): typeof RuleRoll =>
    Object.defineProperty(class extends RuleRoll {}, "name", { value }),
  ),
];

/** A throw that follows from a hit has the class of the shot or the blow. */
export function classFor(meaning: RollMeaning | undefined, previous: typeof RuleRoll): typeof RuleRoll {
  if (meaning?.afterHit) return previous;
  return ROLLS.find(({ name }) => name === meaning?.rollClass) ?? RuleRoll;
}
