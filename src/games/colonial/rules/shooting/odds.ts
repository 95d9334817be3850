/** The exact odds of one act of shooting, with all its shots. */
import { oddsCache } from "../../../../rules/dice/odds-cache.ts";
import { chanceOf, type Outcome, outcomesOf } from "../../../../rules/dice/odds.ts";
import { certainly, followedBy } from "../../../../rules/dice/steps.ts";
import type { Tables } from "../tables.ts";
import type { Harm, Victim } from "../wounds/wound.ts";
import { shoot, type Shot } from "./shot.ts";

/** From the least to the worst. */
const RESULTS = ["miss", "noEffect", "light", "animalFalls", "serious", "killed"] as const;

type ShotOdds = Record<"hit" | Exclude<Harm["wound"], "noEffect">, number>;

interface Progress {
  /** What is left to shoot at. */
  readonly target: Victim | undefined;
  /** The place in `RESULTS` of the worst so far. */
  readonly worst: number;
}

const cache = oddsCache<ShotOdds>();

/** The chance of any hit, and of each harm being the worst that anyone on the target's base takes. */
export function shotOdds(shot: Shot, tables: Tables): ShotOdds {
  const shots = shot.firepower?.shots ?? 1;
  return shots > 1 ? cache(tables, shot, () => oddsOf(shot, shots, tables)) : oddsOf(shot, 1, tables);
}

function oddsOf(shot: Shot, shots: number, tables: Tables): ShotOdds {
  const harms = new Map<string, Outcome<Progress>[]>();
  const oneShotAt = (target: Victim): Outcome<Progress>[] => {
    const known =
      harms.get(kindOf(target)) ??
      outcomesOf(() => shoot({ ...shot, target }, tables)).map(({ result, chance }) => ({
        result: {
          target: result ? after(target, result) : target,
          worst: RESULTS.indexOf(result?.wound ?? "miss"),
        },
        chance,
      }));
    harms.set(kindOf(target), known);
    return known;
  };
  const next = ({ target, worst }: Progress): Outcome<Progress>[] =>
    target
      ? oneShotAt(target).map(({ result, chance }) => ({
          result: { target: result.target, worst: Math.max(worst, result.worst) },
          chance,
        }))
      : certainly({ target, worst });

  let outcomes = oneShotAt(shot.target);
  // Once someone is killed, no later shot can change what is reported.
  for (let fired = 1; fired < shots; fired++)
    outcomes = followedBy(outcomes, next, ({ target, worst }) =>
      RESULTS[worst] === "killed" ? "killed" : `${worst} ${target && kindOf(target)}`,
    );
  const of = (result: (typeof RESULTS)[number]): number =>
    chanceOf(outcomes, ({ worst }) => RESULTS[worst] === result);
  return {
    hit: chanceOf(outcomes, ({ worst }) => worst > 0),
    killed: of("killed"),
    serious: of("serious"),
    light: of("light"),
    animalFalls: of("animalFalls"),
  };
}

/** What tells two states of one target apart. It does not matter which of a crew are the wounded. */
function kindOf({ wounds, horse, crew = [] }: Victim): string {
  return `${wounds} ${horse !== undefined} ${crew
    .map((member) => member.wounds)
    .sort()
    .join()}`;
}

/** C25, C30: a rider is on foot once its horse falls, or it is seriously wounded. */
function after(target: Victim, { victim, wound }: Harm): Victim | undefined {
  if (wound === "light" || wound === "noEffect") return target;
  if (victim === target.id)
    return wound === "serious" ? { ...target, wounds: target.wounds + 1, horse: undefined } : undefined;
  const crew = target.crew?.flatMap((member) =>
    member.id === victim ? (after(member, { victim, wound }) ?? []) : member,
  );
  return { ...target, horse: undefined, crew: crew ?? [] };
}
