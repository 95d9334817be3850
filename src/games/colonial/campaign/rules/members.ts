/** The figures that a banner stands for. */
import {
  type Figure,
  type FigureId,
  isOnTable,
  type SquadId,
  type Troop,
} from "../../../../rules/battle/figure.ts";
import { figureOf, joinedTo, squadOf } from "../../../../rules/battle/forces.ts";
import { nearestTo } from "../../../../rules/geometry/base.ts";
import { fightersOf, leaderOf } from "../../rules/squads/squad.ts";
import type { Colonial, ColonialBattle, ColonialFigure } from "../../rules/state.ts";
import type { Banner, Member } from "./state.ts";

/** Riders, men on foot and crews, but no animal. */
export function fightersIn(members: readonly Member[]): Troop<Colonial>[] {
  return members
    .flatMap(({ troop }) => [troop, ...(troop.crew ?? [])])
    .filter(({ kind }) => kind === "figure" || kind === "leader");
}

export function troopsIn({ members }: Banner["profile"]): Troop<Colonial>[] {
  return members.map(({ troop }) => troop);
}

export function tagsOf(members: readonly Member[]): Figure["tags"] {
  return [...new Set(members.flatMap(({ tags }) => tags))];
}

/** The members of a squad that survived a battle. An animal goes with whoever leads it. */
export function survivorsOf(battle: ColonialBattle, squad: SquadId): Member[] {
  const standing = battle.figures.filter(isOnTable);
  const keeperOf = (animal: ColonialFigure): ColonialFigure =>
    standing.find(({ condition }) => condition.leads === animal.id) ?? animal;
  const left = standing.filter((figure) => keeperOf(figure).squad === squad);
  const leader = leaderAfter(battle, squad);
  return left.map((figure) => ({ troop: troopOf(battle, figure, leader), tags: figure.tags }));
}

/** C9: if the leader fell, the fighter who stood nearest takes over. */
function leaderAfter(battle: ColonialBattle, squad: SquadId): FigureId | undefined {
  const { leader } = squadOf(battle, squad);
  if (leader === null) return undefined;
  return (leaderOf(battle, squad) ?? nearestTo(figureOf(battle, leader), fightersOf(battle, squad)))?.id;
}

function troopOf(
  battle: ColonialBattle,
  figure: ColonialFigure,
  leader: FigureId | undefined,
): Troop<Colonial> {
  const { id, name, kind, art, ownBase: base, profile, rules, points } = figure;
  const joined = joinedTo(battle, figure).map((other) => troopOf(battle, other, leader));
  const mount = joined.find((other) => other.kind === "mount");

  return {
    name,
    kind: id === leader ? "leader" : kind === "leader" ? "figure" : kind,
    art,
    base,
    profile,
    ...(rules.length > 0 && { rules }),
    ...(points !== null && { points }),
    ...(mount ? { mount } : joined.length > 0 && { crew: joined }),
  };
}

export function headcount({ profile }: Banner): number {
  return fightersIn(profile.members).length;
}
