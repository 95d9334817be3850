import type { Command } from "../../rules/battle/command.ts";
import { type Figure, isInPlay } from "../../rules/battle/figure.ts";
import { figureOf, figuresWithin } from "../../rules/battle/forces.ts";
import { step } from "../../rules/geometry/point.ts";
import { figuresAt, oneOf, type Post, type Strategy } from "../strategy.ts";
import { acting, enemiesByRange, moving, usesOf } from "../uses.ts";
import { Ways } from "../ways.ts";

const MOST_DEEDS = 2;
const STEPS_TRIED = 6;
const TARGETS_TRIED = 12;

/** Lawful play with no thought in it: a yardstick, and a way into corners of the rules where no sane player goes. */
export const randomPlay: Strategy = {
  *go(post) {
    for (const { id } of shuffled(post, figuresAt(post))) {
      for (let left = 1 + post.pick(MOST_DEEDS); left > 0; left--) {
        const figure = figureOf(post.battle, id);
        const command = isInPlay(figure) ? anything(post, figure) : undefined;
        if (command) yield command;
      }
    }
  },
  choose: ({ pick }, { options, suggested }) => oneOf(pick, options)?.id ?? suggested,
  bid: ({ pick }, { least, most }) => least + pick(most - least + 1),
};

/** A move, a charge and each action are equally likely, of those that it can make. */
function anything(post: Post, figure: Figure): Command | undefined {
  const { battle, ruleset } = post;
  const ways = new Ways(ruleset, battle, figure);
  const enemies = (): Figure[] => shuffled(post, enemiesByRange(battle, figure).slice(0, TARGETS_TRIED));
  const near = (): Figure[] => shuffled(post, figuresWithin(battle, figure, ways.furthest));
  const kinds = [
    () => wander(post, figure, ways),
    () => {
      const [other] = ways.furthest > 0 ? near() : [];
      const plan = other && ways.into(other);
      return plan && moving(plan);
    },
    ...ruleset.figureActions.map((action) => () => {
      const targets = action.target === "enemy" ? enemies : near;
      const use = oneOf(post.pick, [...usesOf(battle, figure, action, targets, 1)]);
      return use && acting(action, use);
    }),
  ];
  for (const kind of shuffled(post, kinds)) {
    const command = kind();
    if (command) return command;
  }
  return undefined;
}

function wander({ pick }: Post, figure: Figure, ways: Ways): Command | undefined {
  for (let tried = 0; tried < STEPS_TRIED; tried++) {
    const gait = oneOf(pick, ways.gaits);
    if (!gait) break;
    const end = step(figure.at, (pick(360) * Math.PI) / 180, (gait.left * (1 + pick(99))) / 100);
    const plan = ways.along([figure.at, end], [gait]);
    if (plan) return moving(plan);
  }
  return undefined;
}

function shuffled<T>({ pick }: Post, things: readonly T[]): T[] {
  const left = [...things];
  return things.flatMap(() => left.splice(pick(left.length), 1));
}
