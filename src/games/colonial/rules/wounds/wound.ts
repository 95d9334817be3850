/** Where a hit lands and what it does: C24, C29, and the wound table. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { type Bonus, withBonus } from "../../../../rules/dice/bonus.ts";
import { D10, D6 } from "../../../../rules/dice/die.ts";
import { applying, type Modifier, modifier } from "../../../../rules/dice/modifier.ts";
import { type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import type { Tables } from "../tables.ts";

/** As much of a figure as a hit needs to know. */
export interface Victim {
  readonly id: FigureId;
  readonly body: "person" | "animal" | "elephant";
  readonly wounds: number;
  readonly horse?: Victim | undefined;
  readonly crew?: readonly Victim[];
}

export interface Harm {
  readonly victim: FigureId;
  readonly wound: "killed" | "serious" | "light" | "noEffect" | "animalFalls";
}

export function* strike(
  target: Victim,
  modifiers: readonly Modifier[],
  { wounds }: Tables,
  bonus?: Bonus,
): Procedure<Harm> {
  const victim = yield* locateHit(target, wounds);
  if (victim.body === "animal") return { victim: victim.id, wound: "animalFalls" };

  const wound = yield* roll(D10, {
    reason: "woundEffect",
    rule: "C29",
    figure: victim.id,
    ...withBonus(
      {
        modifiers: applying(
          ...modifiers,
          victim.body === "elephant" && modifier("elephantHide", wounds.elephantHide),
        ),
      },
      bonus,
      true,
    ),
    read(total) {
      if (total <= wounds.killedUpTo) return "killed";
      if (total <= wounds.seriousUpTo) return "serious";
      return total <= wounds.lightUpTo ? "light" : "noEffect";
    },
  });
  const isOneTooMany = wound === "serious" && victim.wounds + 1 >= wounds.seriousToKill;
  return { victim: victim.id, wound: isOneTooMany ? "killed" : wound };
}

/** C24: a hit is shared between rider and horse, or between an elephant and its crew. */
function* locateHit(target: Victim, wounds: Tables["wounds"]): Procedure<Victim> {
  const { id, horse, crew = [] } = target;
  const details = { reason: "hitLocation", rule: "C24", figure: id };
  if (horse) {
    const hit = yield* roll(D10, {
      ...details,
      read: (total) => (total <= wounds.horseUpTo ? "theHorse" : "theRider"),
    });
    return hit === "theHorse" ? horse : target;
  }
  if (crew.length === 0) return target;
  const hit = yield* roll(D10, {
    ...details,
    read: (total) => (total <= wounds.elephantUpTo ? "theElephant" : "theCrew"),
  });
  return hit === "theElephant" ? target : yield* oneAtRandom(crew, "C24");
}

/** Each of up to six is as likely as the next. Four are first halved, since no die here shares out among four. */
export function* oneAtRandom<T>(candidates: readonly T[], rule: string): Procedure<T> {
  const [first] = candidates;
  if (first === undefined) throw new RangeError("There is nobody to pick from.");
  if (candidates.length === 1) return first;

  const die = candidates.length === 5 ? D10 : D6;
  const { faces } = die;
  const lots = faces.length % candidates.length === 0 ? candidates.length : 2;
  const lot = yield* roll(die, {
    reason: "atRandom",
    rule,
    read: (face) => Math.floor((faces.indexOf(face) * lots) / faces.length),
  });
  const size = Math.ceil(candidates.length / lots);
  return yield* oneAtRandom(candidates.slice(lot * size, (lot + 1) * size), rule);
}
