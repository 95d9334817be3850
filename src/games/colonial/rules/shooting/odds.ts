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
  const { seriousToKill } = tables.wounds;
  const harms = new Map<string, Outcome<Harm | undefined>[]>();
  // A shot's dice depend only on the horse, and on whom one more wound would kill.
  const harmsTo = (target: Victim): Outcome<Harm | undefined>[] => {
    const key = `${target.horse !== undefined} ${woundsThatCount(target, seriousToKill - 1).join()}`;
    const known =
      harms.get(key) ??
      followedBy(
        outcomesOf(() => shoot({ ...shot, target }, tables)),
        certainly,
        (harm) => (harm?.wound === "serious" ? `serious ${harm.victim}` : (harm?.wound ?? "miss")),
      );
    harms.set(key, known);
    return known;
  };
  const next = ({ target, worst }: Progress): Outcome<Progress>[] =>
    target
      ? harmsTo(target).map(({ result, chance }) => ({
          result: {
            target: result ? after(target, result) : target,
            worst: Math.max(worst, RESULTS.indexOf(result?.wound ?? "miss")),
          },
          chance,
        }))
      : certainly({ target, worst });

  let outcomes = certainly<Progress>({ target: shot.target, worst: 0 });
  for (let left = shots - 1; left >= 0; left--)
    outcomes = followedBy(outcomes, next, ({ target, worst }) =>
      target && left > 0 ? `${worst} ${kindOf(target, seriousToKill - left)}` : worst,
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

/** The wounds of the target, then of its crew. Fewer than `least` are too few for the shots to come to make fatal. */
function woundsThatCount(target: Victim, least: number): number[] {
  return [target, ...(target.crew ?? [])].map(({ wounds }) => (wounds >= least ? wounds : -1));
}

/** What tells two states of one target apart. It does not matter which of a crew are the wounded. */
function kindOf(target: Victim, least: number): string {
  const [own, ...crew] = woundsThatCount(target, least);
  return `${own} ${target.horse !== undefined} ${crew.sort((a, b) => a - b).join()}`;
}

/**
 * C25, C30: a rider is on foot once its horse falls, or it is seriously wounded. Once someone is killed, no later
 * shot can change what is reported.
 */
function after(target: Victim, { victim, wound }: Harm): Victim | undefined {
  if (wound === "light" || wound === "noEffect") return target;
  if (wound === "killed") return undefined;
  if (victim === target.id)
    return wound === "serious" ? { ...target, wounds: target.wounds + 1, horse: undefined } : undefined;
  const crew = target.crew?.flatMap((member) =>
    member.id === victim ? (after(member, { victim, wound }) ?? []) : member,
  );
  return { ...target, horse: undefined, crew: crew ?? [] };
}
