/** Two baselines that each follow one simple rule. */
import type { Figure } from "../../rules/battle/figure.ts";
import { sideOf } from "../../rules/battle/forces.ts";
import type { Command } from "../../rules/commands/command.ts";
import { distance } from "../../rules/geometry/point.ts";
import { placeOf } from "../../rules/victory/aims.ts";
import type { SideView } from "../strategy.ts";
import { enemiesByRange } from "../uses.ts";
import { attackOn, figureByFigure, stepToward } from "./nearest.ts";

/** It never moves, and shoots at the nearest enemy that it can. */
export const standAndShoot = figureByFigure(shotOrRecovery);

/** It makes for the first place that it is to hold, and there stands and shoots. */
export const runForTheObjective = figureByFigure((view, figure) => {
  const { battle } = view;
  const [place] = sideOf(battle, figure.side).aims.flatMap((aim) =>
    aim.kind === "hold" ? (placeOf(battle, aim.place) ?? []) : [],
  );
  const away = place ? distance(figure.at, place.at) - place.radius / 2 : 0;
  return (
    (place && away > 0 ? stepToward(view, figure, place.at, away) : undefined) ?? shotOrRecovery(view, figure)
  );
});

function shotOrRecovery(view: SideView, figure: Figure): Command | undefined {
  return attackOn(view, figure, enemiesByRange(view.battle, figure));
}
