/** Leaving the table by an edge that a side's aims name. */
import type { Battle } from "../battle/battle.ts";
import { type Figure, isOnTable } from "../battle/figure.ts";
import { joinedTo, sideOf } from "../battle/forces.ts";
import { reveal } from "../battle/shared-base.ts";
import type { Base } from "../geometry/base.ts";
import { type Cm, within } from "../geometry/point.ts";
import { SNAP } from "../geometry/snap.ts";
import { distancesToEdges, type Edge } from "../geometry/terrain.ts";
import type { FigureAction } from "../ruleset/ruleset.ts";
import { loadsOf } from "./carrying.ts";
import type { ThingRules } from "./thing-rules.ts";
import type { WithThings } from "./thing.ts";

/** A figure may leave when it stands at the edge, or has pushed what it holds to within reach of it. */
function isAtExit(battle: Battle<WithThings>, figure: Figure): boolean {
  const isNear = ({ at, base }: Base, edge: Edge, range: Cm): boolean =>
    within(distancesToEdges(battle.table, at)[edge] - base / 2, range);
  const { reach, kinds } = battle.tables.things;
  const pushed = loadsOf(battle, figure).filter(({ thing }) => kinds[thing.kind].bulky);
  return sideOf(battle, figure.side).aims.some(
    (aim) =>
      aim.kind === "exit" &&
      (isNear(figure, aim.edge, 2 * SNAP) || pushed.some(({ thing }) => isNear(thing, aim.edge, reach))),
  );
}

export function leaveTable<R extends WithThings>(rules: ThingRules<R>): FigureAction<R> {
  return {
    id: "leaveTable",
    rule: "T1",
    suits: (battle, figure) =>
      isOnTable(figure) && rules.isTimeFor(battle, "handle") && isAtExit(battle, figure),
    objections: (battle, { figure }) => rules.objections(battle, figure, "handle"),
    perform(play, { figure }) {
      reveal(play, figure.id);
      for (const { id } of [...joinedTo(play.battle, figure), figure])
        play.setFigure(id, { presence: "exited" });
      play.tell("exits", { figure: figure.id, rule: "T1" });
      return undefined;
    },
  };
}
