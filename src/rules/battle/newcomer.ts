import type { Battle, Side, Squad } from "./battle.ts";
import { type Figure, type FigureId, isFighter, type Troop } from "./figure.ts";
import { figuresWithin } from "./forces.ts";
import { baseOf, withSquad } from "./muster.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { nearestTo } from "../geometry/base.ts";
import { FACING_FROM } from "../geometry/formation.ts";
import type { Cm, Point } from "../geometry/point.ts";
import { distancesToEdges } from "../geometry/terrain.ts";

export interface Newcomer {
  readonly id: FigureId;
  readonly troop: Troop;
  readonly at: Point;
  readonly hidden?: boolean;
  /** One of the squad that it is to join. */
  readonly beside?: Figure;
}

/** A figure set down this near to another joins its squad. */
const JOIN_DISTANCE: Cm = 10;

/** The battle with a figure that was dropped on the table. Alone, it starts a squad for the side whose edge is nearest. */
export function withNewcomer(ruleset: Ruleset, battle: Battle, newcomer: Newcomer): Battle | undefined {
  const { id, troop, at } = newcomer;
  const base = { id, at, base: baseOf(troop) };
  const neighbour = newcomer.beside ?? nearestTo(base, figuresWithin(battle, base, JOIN_DISTANCE));
  const side = battle.sides.find((each) => each.id === neighbour?.side) ?? nearestSide(battle, at);
  if (!side) return undefined;

  const muster = { id: `squad-${id}`, name: troop.name, side: side.id, at, facing: FACING_FROM[side.edge] };
  const alone = withSquad(ruleset, battle, { ...muster, recruits: [newcomer] });
  if (!neighbour) return alone;

  const added = alone.figures.slice(battle.figures.length).map((figure) => ({
    ...figure,
    squad: neighbour.squad,
    facing: neighbour.facing,
    number: nextNumber(battle, neighbour.squad, figure),
  }));
  return {
    ...battle,
    squads: battle.squads.map((squad) => (squad.id === neighbour.squad ? reinforced(squad, added) : squad)),
    figures: [...battle.figures, ...added],
  };
}

/** The battle without a figure and those that share its base. A squad left empty goes too. */
export function withoutFigure(battle: Battle, id: FigureId): Battle {
  const leaving = battle.figures.filter((figure) => figure.id === id || figure.joinedTo === id);
  const figures = battle.figures.filter((figure) => !leaving.includes(figure));
  const squads = battle.squads.flatMap((squad) => {
    const own = leaving.filter((figure) => figure.squad === squad.id);
    if (own.length === 0) return squad;
    if (!figures.some((figure) => figure.squad === squad.id)) return [];
    const leader = own.some((figure) => figure.id === squad.leader) ? null : squad.leader;
    return { ...squad, leader, strength: Math.max(0, squad.strength - own.filter(isFighter).length) };
  });
  return { ...battle, squads, figures };
}

function nearestSide({ sides, table }: Battle, at: Point): Side | undefined {
  const away = distancesToEdges(table, at);
  return sides.toSorted((a, b) => away[a.edge] - away[b.edge])[0];
}

function nextNumber({ figures }: Battle, squad: string, { name, number }: Figure): number | null {
  const taken = figures
    .filter((each) => each.squad === squad && each.name === name)
    .map((each) => each.number ?? 1);
  return taken.length > 0 ? Math.max(...taken) + (number ?? 1) : number;
}

function reinforced(squad: Squad, added: readonly Figure[]): Squad {
  const leader = squad.leader ?? added.find(({ kind }) => kind === "leader")?.id ?? null;
  return { ...squad, leader, strength: squad.strength + added.filter(isFighter).length };
}
