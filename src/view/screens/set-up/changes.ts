/** The changes of a set-up that touch more than one list of a battle. */
import type { Battle } from "../../../rules/battle/battle.ts";
import { squadIn } from "../../../rules/battle/figure-index.ts";
import { isOnTable, type SideId, type SquadId, type Troop } from "../../../rules/battle/figure.ts";
import { baseOf } from "../../../rules/battle/muster.ts";
import { withNewcomer } from "../../../rules/battle/newcomer.ts";
import { Crowd, freeGroundNear } from "../../../rules/geometry/formation.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { thingObstacles } from "../../../rules/things/obstacles.ts";
import type { Place } from "../../../rules/victory/aims.ts";
import { randomId } from "../../ids.ts";

export const OBJECTIVE_POINTS = 3;

export function withoutSide({ sides, squads, figures }: Battle, id: SideId): Partial<Battle> {
  return {
    sides: sides.filter((side) => side.id !== id),
    squads: squads.filter(({ side }) => side !== id),
    figures: figures
      .filter(({ side }) => side !== id)
      .map((figure) => ({ ...figure, seenBy: figure.seenBy?.filter((side) => side !== id) ?? null })),
  };
}

export function withoutSquad({ squads, figures }: Battle, id: SquadId): Partial<Battle> {
  return {
    squads: squads.filter((squad) => squad.id !== id),
    figures: figures.filter(({ squad }) => squad !== id),
  };
}

export function withSquadOnSide({ squads, figures }: Battle, id: SquadId, side: SideId): Partial<Battle> {
  return {
    squads: squads.map((squad) => (squad.id === id ? { ...squad, side } : squad)),
    figures: figures.map((figure) => (figure.squad === id ? { ...figure, side } : figure)),
  };
}

/** Adds a figure to a squad, on free ground near the squad's last figure. */
export function withRecruit(ruleset: Ruleset, battle: Battle, squad: SquadId, troop: Troop): Partial<Battle> {
  const beside = squadIn(battle.figures, squad).at(-1);
  if (!beside) return {};
  const id = randomId("figure");
  const crowd = new Crowd([...battle.figures.filter(isOnTable), ...thingObstacles(battle)]);
  const at = freeGroundNear(battle.table, { id, at: beside.at, base: baseOf(troop) }, crowd);
  return withNewcomer(ruleset, battle, { id, troop, at, beside }) ?? {};
}

/** Adds a place, and gives every side the aim of holding it. */
export function withObjective({ places, sides }: Battle, place: Omit<Place, "id">): Partial<Battle> {
  const id = randomId("place");
  return {
    places: [...places, { id, ...place }],
    sides: sides.map((side) => ({
      ...side,
      aims: [...side.aims, { kind: "hold", place: id, points: OBJECTIVE_POINTS }],
    })),
  };
}

/** Removes a place, and the aims that name it. */
export function withoutPlace({ places, sides }: Battle, id: string): Partial<Battle> {
  return {
    places: places.filter((place) => place.id !== id),
    sides: sides.map((side) => ({
      ...side,
      aims: side.aims.filter((aim) => !("place" in aim) || aim.place !== id),
    })),
  };
}
