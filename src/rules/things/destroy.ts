import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import type { FigureAction } from "../ruleset/ruleset.ts";
import { chanceToScore, rollsToScore } from "./score.ts";
import { looseThings, named, optionsOf, type ThingRules } from "./thing-rules.ts";
import type { Thing, WithThings } from "./thing.ts";

export function destroyThing<R extends WithThings>(rules: ThingRules<R>): FigureAction<R> {
  const needs = ({ tables }: Battle<R>, { kind }: Thing): number => tables.things.kinds[kind].destroyedOn;
  const breakable = (battle: Battle<R>, figure: Figure<R>): Thing[] =>
    looseThings(rules, battle, figure).filter((thing) => chanceToScore(needs(battle, thing)) > 0);
  return {
    id: "destroyThing",
    rule: "T1",
    confirmed: true,
    suits: (battle, figure) => breakable(battle, figure).length > 0 && rules.isTimeFor(battle, "destroy"),
    options: (battle, figure) => optionsOf(breakable(battle, figure)),
    objections: (battle, { figure }) => rules.objections(battle, figure, "destroy"),
    forecast: (battle, { option }) => ({
      facts: [],
      odds: named(battle, option).map((thing) => ({
        of: "destroyed",
        chance: chanceToScore(needs(battle, thing)),
      })),
    }),
    *perform(play, { figure, option }) {
      rules.spend(play, figure);
      for (const thing of named(play.battle, option)) {
        if (!(yield* rollsToScore(needs(play.battle, thing), { reason: "destroy", figure: figure.id })))
          return;
        play.setItem("things", { ...thing, state: "destroyed", heldBy: null });
        play.tell("destroysThing", { figure: figure.id, values: { thing: thing.name }, rule: "T1" });
      }
    },
  };
}
