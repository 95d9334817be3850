/** One round of a melee: C34-C36, and the melee modifiers. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import { type Bonus, withBonus } from "../../../../rules/dice/bonus.ts";
import { D6 } from "../../../../rules/dice/die.ts";
import { applying, type Modifier, modifier } from "../../../../rules/dice/modifier.ts";
import { asTotal, type Procedure, roll } from "../../../../rules/dice/procedure.ts";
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
}

/** C35: the lone figure's one roll is set against each attacker's. It lands at most one hit, on the lowest. */
export function* exchange(
  { lone, attackers }: Melee<Fighter>,
  { melee: { margin } }: Tables,
): Procedure<Hit[]> {
  const details = { reason: "melee", rule: "C34" };
  const against = yield* roll(D6, {
    ...details,
    figure: lone.id,
    ...withBonus({ modifiers: lone.modifiers }, lone.bonus),
    read: asTotal,
  });
  const outcome = (total: number): "landsHit" | "outfought" | "parried" => {
    if (total >= against + margin) return "landsHit";
    return total <= against - margin ? "outfought" : "parried";
  };

  const hits: Hit[] = [];
  let lowest: { id: FigureId; total: number } | undefined;
  for (const { id, modifiers, bonus } of attackers) {
    const toBeLowest = lowest ? lowest.total - 1 : against - margin;
    const reading = yield* roll(D6, {
      ...details,
      figure: id,
      target: lone.id,
      ...withBonus({ modifiers }, bonus),
      needs: against + margin,
      read: (total) => (total <= toBeLowest ? total : outcome(total) === "landsHit"),
      outcome,
    });
    if (typeof reading === "number") lowest = { id, total: reading };
    else if (reading) hits.push({ by: id, on: lone.id });
  }
  return lowest ? [...hits, { by: lone.id, on: lowest.id }] : hits;
}

export function fightersIn(battle: ColonialBattle, melee: Melee): Melee<Fighter> {
  const lone = figureOf(battle, melee.lone);
  const attackers = melee.attackers.map((id) => figureOf(battle, id));
  return {
    lone: {
      id: lone.id,
      modifiers: meleeModifiers(battle, lone, attackers),
      bonus: specials.bonus(battle, lone, "fight"),
    },
    attackers: attackers.map((each) => ({
      id: each.id,
      modifiers: meleeModifiers(battle, each, [lone]),
      bonus: specials.bonus(battle, each, "fight"),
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

/** C36: some blades wound worse, and a lance does so only from the saddle. */
export function bladeModifiers(battle: ColonialBattle, figure: ColonialFigure): Modifier[] {
  const blade = readyBlade(battle.tables, figure);
  return applying(
    blade && (!blade.lance || isMounted(battle, figure)) && modifier("kindOfWeapon", blade.wound),
  );
}
