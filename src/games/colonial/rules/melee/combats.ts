/** C35: finds the melees, and splits a multiple combat until each has a single figure on one side. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { hasTheMove, opponentsOf } from "../status.ts";
import type { ColonialBattle, ColonialFigure } from "../state.ts";
import type { Melee } from "./exchange.ts";

/** Two enemies in contact. */
type Pair = readonly [FigureId, FigureId];

/** The melees that these figures are in, or are joined to through others. */
export function* meleesAround(
  battle: ColonialBattle,
  figures: readonly ColonialFigure[],
): Procedure<Melee[]> {
  const melees: Melee[] = [];
  const done = new Set<FigureId>();
  for (const figure of figures)
    if (!done.has(figure.id)) melees.push(...(yield* split(battle, pairsAround(battle, figure, done))));
  return melees;
}

function* split(battle: ColonialBattle, contacts: readonly Pair[]): Procedure<Melee[]> {
  let pairs = contacts;
  for (let spare = sparePairs(pairs); spare.length > 0; spare = sparePairs(pairs)) {
    const parted = yield* choosePair(battle, spare);
    pairs = pairs.filter((pair) => pair !== parted);
  }

  const melees = new Map<FigureId, FigureId[]>();
  for (const [a, b] of pairs) {
    const [lone, attacker] = countWith(pairs, a) > 1 ? [a, b] : [b, a];
    melees.set(lone, [...(melees.get(lone) ?? []), attacker]);
  }
  // A stunned figure may recover in contact with an enemy that already has the most attackers allowed.
  return [...melees].map(([lone, all]) => ({
    lone,
    attackers: all.slice(0, battle.tables.melee.mostAttackers),
  }));
}

/** The pairs in contact in one multiple combat. Adds its figures to `done`. */
function pairsAround(battle: ColonialBattle, first: ColonialFigure, done: Set<FigureId>): Pair[] {
  const reached = new Set([first]);
  const pairs: Pair[] = [];
  for (const figure of reached) {
    done.add(figure.id);
    for (const opponent of opponentsOf(battle, figure)) {
      reached.add(opponent);
      if (!done.has(opponent.id)) pairs.push([figure.id, opponent.id]);
    }
  }
  return pairs;
}

function countWith(pairs: readonly Pair[], id: FigureId): number {
  return pairs.filter((pair) => pair.includes(id)).length;
}

/** The pairs, in one part of a multiple combat, that can be separated while both figures keep an opponent. */
function sparePairs(pairs: readonly Pair[]): Pair[] {
  const spare = pairs.filter((pair) => pair.every((id) => countWith(pairs, id) > 1));
  return spare.filter((pair) => pair.some((id) => spare[0]?.includes(id)));
}

function* choosePair(battle: ColonialBattle, spare: readonly Pair[]): Procedure<Pair | undefined> {
  const mover = spare.flat().find((id) => hasTheMove(battle, figureOf(battle, id)));
  const [side] = battle.turn.sides;
  const answer = yield* choose({
    prompt: phrase("colonial.question.split"),
    ...(mover === undefined ? side !== undefined && { side } : { figure: mover }),
    options: spare.map(([figure, target], index) => ({
      id: String(index),
      label: phrase("colonial.option.part", { figure: { figure }, target: { figure: target } }),
      figures: [figure, target],
    })),
    suggested: "0",
  });
  return spare[Number(answer)];
}
