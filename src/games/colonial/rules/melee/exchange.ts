/** One round of a melee: C34-C36, and the melee modifiers. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import { type Bonus, withBonus } from "../../../../rules/dice/bonus.ts";
import { D6 } from "../../../../rules/dice/die.ts";
import { applying, type Modifier, modifier } from "../../../../rules/dice/modifier.ts";
import type { Outcome } from "../../../../rules/dice/odds.ts";
import { asTotal, type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import { certainly, outcomesOfSteps, type Step, takeSteps } from "../../../../rules/dice/steps.ts";
import { fighting } from "../encounters.ts";
import { readyBlade } from "../kit.ts";
import { specials } from "../specials.ts";
import { isLeader } from "../squads/squad.ts";
import type { ColonialBattle, ColonialFigure } from "../state.ts";
import { hasTheMove, isMounted, isOnFoot } from "../status.ts";
import type { Tables } from "../tables.ts";

/** One against one, two or three. */
export interface Melee<T = FigureId> {
  readonly lone: T;
  readonly attackers: readonly T[];
}

export interface Fighter {
  readonly id: FigureId;
  readonly modifiers: readonly Modifier[];
  readonly bonus?: Bonus | undefined;
}

export interface Hit {
  readonly by: FigureId;
  readonly on: FigureId;
  /** Those who rolled as low as `on`, so that the hit may fall on one of them instead. */
  readonly tied?: readonly FigureId[];
}

/** A round of melee, part of the way through its rolls. */
interface Round {
  /** The lone figure's total. */
  readonly against: number;
  /** The attackers that have hit it. */
  readonly hitBy: readonly FigureId[];
  /** The lowest of those that it has outfought. */
  readonly lowest?:
    { readonly id: FigureId; readonly total: number; readonly tied?: readonly FigureId[] } | undefined;
}

const UNROLLED: Round = { against: 0, hitBy: [] };
const MELEE_ROLL = { reason: "melee", rule: "C34" };

/** C35: the lone figure's one roll is set against each attacker's. It lands at most one hit, on the lowest. */
export function* exchange(melee: Melee<Fighter>, tables: Tables): Procedure<Hit[]> {
  return hitsOf(melee, yield* takeSteps(UNROLLED, stepsOf(melee, tables)));
}

/** The ways that an exchange can end for one figure in it. Hits that neither come from it nor fall on it are not told apart. */
export function exchangeOutcomes(melee: Melee<Fighter>, id: FigureId, tables: Tables): Outcome<Hit[]>[] {
  const isLone = id === melee.lone.id;
  const keyOf = ({ against, hitBy, lowest }: Round): string =>
    isLone
      ? `${against} ${lowest?.total} ${hitBy.length > 0} ${lowest?.id}`
      : `${against} ${lowest?.total} ${hitBy.includes(id)} ${lowest?.id === id}`;
  return outcomesOfSteps(certainly(UNROLLED), stepsOf(melee, tables), keyOf).map(({ result, chance }) => ({
    result: hitsOf(melee, result),
    chance,
  }));
}

function stepsOf({ lone, attackers }: Melee<Fighter>, { melee: { margin } }: Tables): Step<Round>[] {
  return [loneStep(lone), ...attackers.map((attacker) => attackerStep(attacker, lone.id, margin))];
}

function loneStep({ id, modifiers, bonus }: Fighter): Step<Round> {
  const details = withBonus({ ...MELEE_ROLL, figure: id, modifiers, read: asTotal }, bonus);
  return function* (round) {
    return { ...round, against: yield* roll(D6, details) };
  };
}

function attackerStep({ id, modifiers, bonus }: Fighter, target: FigureId, margin: number): Step<Round> {
  const details = withBonus({ ...MELEE_ROLL, figure: id, target, modifiers }, bonus);
  return function* (round) {
    const { against, hitBy, lowest } = round;
    const outcome = (total: number): "landsHit" | "outfought" | "parried" => {
      if (total >= against + margin) return "landsHit";
      return total <= against - margin ? "outfought" : "parried";
    };
    const toBeLowest = lowest ? lowest.total : against - margin;
    const reading = yield* roll(D6, {
      needs: against + margin,
      read: (total) => (total <= toBeLowest ? total : outcome(total) === "landsHit"),
      outcome,
      ...details,
    });
    if (reading === lowest?.total)
      return { against, hitBy, lowest: { ...lowest, tied: [...(lowest.tied ?? []), id] } };
    if (typeof reading === "number") return { against, hitBy, lowest: { id, total: reading } };
    return reading ? { against, hitBy: [...hitBy, id], lowest } : round;
  };
}

function hitsOf({ lone }: Melee<Fighter>, { hitBy, lowest }: Round): Hit[] {
  const hits = hitBy.map((by) => ({ by, on: lone.id }));
  return lowest ? [...hits, { by: lone.id, on: lowest.id, ...(lowest.tied && { tied: lowest.tied }) }] : hits;
}

export function fightersIn(battle: ColonialBattle, melee: Melee): Melee<Fighter> {
  const lone = figureOf(battle, melee.lone);
  const attackers = melee.attackers.map((id) => figureOf(battle, id));
  return {
    lone: {
      id: lone.id,
      modifiers: meleeModifiers(battle, lone, attackers),
      bonus: specials.bonus(battle, lone, "fight", fighting(battle.tables, lone, attackers)),
    },
    attackers: attackers.map((each) => ({
      id: each.id,
      modifiers: meleeModifiers(battle, each, [lone]),
      bonus: specials.bonus(battle, each, "fight", fighting(battle.tables, each, [lone])),
    })),
  };
}

function meleeModifiers(
  battle: ColonialBattle,
  figure: ColonialFigure,
  opponents: readonly ColonialFigure[],
): Modifier[] {
  const { modifiers } = battle.tables.melee;
  const { did, nerve, prone, wounds } = figure.condition;
  const isElephant = figure.kind === "elephant";
  const charged = hasTheMove(battle, figure) && (did.includes("charge") || did.includes("lancePass"));
  const ridesDown = isMounted(battle, figure) && opponents.every((each) => isOnFoot(battle, each));
  return applying(
    charged && modifier("charged", modifiers.charged),
    ridesDown && modifier("mountedAgainstFoot", modifiers.mountedAgainstFoot),
    isElephant && modifier("elephant", modifiers.elephant),
    isLeader(battle, figure) && modifier("leader", modifiers.leader),
    figure.profile.shield && modifier("shield", modifiers.shield),
    !isElephant && !readyBlade(battle.tables, figure) && modifier("noBlade", modifiers.noBlade),
    nerve !== "steady" && modifier("hesitant", modifiers.hesitant),
    prone && modifier("prone", modifiers.prone),
    wounds > 0 && modifier("seriousWound", modifiers.wounded),
    modifier("skill", figure.profile.skill),
    modifier("outnumbered", (opponents.length - 1) * modifiers.outnumbered),
  );
}

/** What special rules do to the wound of a blow. */
export function woundBonusOf(
  battle: ColonialBattle,
  striker: ColonialFigure,
  target: ColonialFigure,
): Bonus | undefined {
  return specials.bonus(battle, striker, "wound", fighting(battle.tables, striker, [target]));
}

/** C36: some blades wound worse, and a lance does so only from the saddle. */
export function bladeModifiers(battle: ColonialBattle, figure: ColonialFigure): Modifier[] {
  const blade = readyBlade(battle.tables, figure);
  return applying(
    blade && (!blade.lance || isMounted(battle, figure)) && modifier("kindOfWeapon", blade.wound),
  );
}
