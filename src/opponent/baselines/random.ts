import type { Command } from "../../rules/commands/command.ts";
import { type Figure, isInPlay } from "../../rules/battle/figure.ts";
import { figureOf, figuresWithin } from "../../rules/battle/forces.ts";
import { step } from "../../rules/geometry/point.ts";
import { computerFiguresOf, oneOf, type SideView, type Strategy } from "../strategy.ts";
import { acting, enemiesByRange, moving, usesOf } from "../uses.ts";
import { MoveFinder } from "../move-finder.ts";

const MAX_ACTIONS = 2;
const STEPS_TRIED = 6;
const TARGETS_TRIED = 12;

/** Random legal play: a baseline, which also tests corners of the rules that sensible play never reaches. */
export const randomPlay: Strategy = {
  *playTurn(view) {
    for (const { id } of shuffled(view, computerFiguresOf(view))) {
      for (let left = 1 + view.pick(MAX_ACTIONS); left > 0; left--) {
        const figure = figureOf(view.battle, id);
        const command = isInPlay(figure) ? randomCommand(view, figure) : undefined;
        if (command) yield command;
      }
    }
  },
  choose: ({ pick }, { options, suggested }) => oneOf(pick, options)?.id ?? suggested,
  bid: ({ pick }, { least, most }) => least + pick(most - least + 1),
};

/** A move, a charge and each action are equally likely, of those that it can make. */
function randomCommand(view: SideView, figure: Figure): Command | undefined {
  const { battle, ruleset } = view;
  const finder = new MoveFinder(ruleset, battle, figure);
  const enemies = (): Figure[] => shuffled(view, enemiesByRange(battle, figure).slice(0, TARGETS_TRIED));
  const near = (): Figure[] => shuffled(view, figuresWithin(battle, figure, finder.furthest));
  const kinds = [
    () => randomMove(view, figure, finder),
    () => {
      const [other] = finder.furthest > 0 ? near() : [];
      const plan = other && finder.into(other);
      return plan && moving(plan);
    },
    ...ruleset.figureActions.map((action) => () => {
      const targets = action.target === "enemy" ? enemies : near;
      const use = oneOf(view.pick, [...usesOf(battle, figure, action, targets, 1)]);
      return use && acting(action, use);
    }),
  ];
  for (const kind of shuffled(view, kinds)) {
    const command = kind();
    if (command) return command;
  }
  return undefined;
}

function randomMove({ pick }: SideView, figure: Figure, finder: MoveFinder): Command | undefined {
  for (let tried = 0; tried < STEPS_TRIED; tried++) {
    const gait = oneOf(pick, finder.gaits);
    if (!gait) break;
    const end = step(figure.at, (pick(360) * Math.PI) / 180, (gait.left * (1 + pick(99))) / 100);
    const plan = finder.along([figure.at, end], [gait]);
    if (plan) return moving(plan);
  }
  return undefined;
}

function shuffled<T>({ pick }: SideView, things: readonly T[]): T[] {
  const left = [...things];
  return things.flatMap(() => left.splice(pick(left.length), 1));
}
