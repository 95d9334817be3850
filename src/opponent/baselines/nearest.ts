import { type Figure, isInPlay } from "../../rules/battle/figure.ts";
import { figureOf } from "../../rules/battle/forces.ts";
import type { Command } from "../../rules/commands/command.ts";
import { gap } from "../../rules/geometry/base.ts";
import { bearing, type Cm, type Point, step } from "../../rules/geometry/point.ts";
import { MoveFinder } from "../move-finder.ts";
import { computerFiguresOf, type SideView, type Strategy } from "../strategy.ts";
import { acting, enemiesByRange, moving, usesOf } from "../uses.ts";

/** The actions that make a figure able to attack again. */
const RECOVERIES = ["standUp", "rally", "reload"];

/** Radians off the straight line, and shares of the move, in the order tried. */
const SWERVES = [0, 0.4, -0.4, 0.8, -0.8, 1.3, -1.3];
const SHARES = [0.99, 0.65, 0.3];

/** A baseline: each figure charges the nearest enemy if it can, shoots at it if not, and otherwise closes in. */
export const nearestEnemy = figureByFigure(goForNearest);

/** Builds a strategy that gives each figure one command. */
export function figureByFigure(goFor: (view: SideView, figure: Figure) => Command | undefined): Strategy {
  return {
    *playTurn(view) {
      for (const { id } of computerFiguresOf(view)) {
        const figure = figureOf(view.battle, id);
        const command = isInPlay(figure) && view.ruleset.isReady(view.battle, figure) && goFor(view, figure);
        if (command) yield command;
      }
    },
    choose: (_view, { suggested }) => suggested,
    bid: (_view, { suggested }) => suggested,
  };
}

function goForNearest(view: SideView, figure: Figure): Command | undefined {
  const { battle, ruleset } = view;
  const [enemy] = enemiesByRange(battle, figure);
  if (!enemy) return undefined;
  const finder = new MoveFinder(ruleset, battle, figure);
  const charge = finder.into(enemy);
  if (charge && charge.contacts.length > 0) return moving(charge);

  return attackOn(view, figure, [enemy]) ?? stepToward(view, figure, enemy.at, gap(figure, enemy));
}

export function attackOn(
  { battle, ruleset }: SideView,
  figure: Figure,
  enemies: readonly Figure[],
): Command | undefined {
  for (const action of ruleset.figureActions) {
    if (action.target !== "enemy" && !RECOVERIES.includes(action.id)) continue;
    const [use] = usesOf(battle, figure, action, () => enemies);
    if (use) return acting(action, use);
  }
  return undefined;
}

export function stepToward(
  { battle, ruleset }: SideView,
  figure: Figure,
  goal: Point,
  most: Cm,
): Command | undefined {
  const finder = new MoveFinder(ruleset, battle, figure);
  const length = Math.min(ruleset.movement.reach(battle, figure)[0]?.left ?? 0, most);
  for (const swerve of length > 0 ? SWERVES : []) {
    for (const share of SHARES) {
      const plan = finder.along([
        figure.at,
        step(figure.at, bearing(figure.at, goal) + swerve, length * share),
      ]);
      if (plan) return moving(plan);
    }
  }
  return undefined;
}
