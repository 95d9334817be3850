/** Leaving the table by an edge that a side's aims name. */
import type { Battle } from "../battle/battle.ts";
import { type Figure, isOnTable } from "../battle/figure.ts";
import { joinedTo, sideOf } from "../battle/forces.ts";
import { reveal } from "../battle/shared-base.ts";
import { within } from "../geometry/point.ts";
import { SNAP } from "../geometry/snap.ts";
import type { FigureAction } from "../ruleset/ruleset.ts";
import type { ThingRules } from "./thing-rules.ts";
import type { WithThings } from "./thing.ts";

function isAtExit(battle: Battle, { side, at, base }: Figure): boolean {
  const { width, height } = battle.table;
  const away = { north: at.y, east: width - at.x, south: height - at.y, west: at.x };
  return sideOf(battle, side).aims.some(
    (aim) => aim.kind === "exit" && within(away[aim.edge] - base / 2, 2 * SNAP),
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
