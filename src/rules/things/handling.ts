/** Taking a thing up, and putting it down. */
import { areAllied } from "../battle/forces.ts";
import { reveal } from "../battle/shared-base.ts";
import type { FigureAction } from "../ruleset/ruleset.ts";
import { HELD_THINGS } from "./carrying.ts";
import { lacksCrew } from "./crew.ts";
import { letGo, takeUp } from "./holding.ts";
import { looseThings, named, optionsOf, type ThingRules } from "./thing-rules.ts";
import { thingHeldBy, type WithThings } from "./thing.ts";

export function takeThing<R extends WithThings>(rules: ThingRules<R>): FigureAction<R> {
  return {
    id: "takeThing",
    rule: "T1",
    suits: (battle, figure) =>
      looseThings(rules, battle, figure).length > 0 &&
      rules.isTimeFor(battle, "handle") &&
      !thingHeldBy(battle, figure),
    options: (battle, figure) => optionsOf(looseThings(rules, battle, figure)),
    *objections(battle, { figure, option }) {
      yield* rules.objections(battle, figure, "handle");
      for (const thing of named(battle, option)) yield* lacksCrew(battle, figure, thing, rules.hasHandsFree);
    },
    perform(play, { figure, option }) {
      reveal(play, figure.id);
      const { battle } = play;
      for (const thing of named(battle, option)) {
        const isCaptured = battle.sides.some(
          ({ id }) => id === thing.side && !areAllied(battle, id, figure.side),
        );
        // Its captors make a move of their own, in which it has its whole pace.
        takeUp<WithThings, typeof thing>(
          play,
          HELD_THINGS,
          figure,
          isCaptured ? { ...thing, moved: 0 } : thing,
        );
        const details = { figure: figure.id, values: { thing: thing.name }, rule: "T1" };
        play.tell(isCaptured ? "capturesThing" : "takesThing", details);
      }
      return undefined;
    },
  };
}

export function dropThing<R extends WithThings>(rules: ThingRules<R>): FigureAction<R> {
  return {
    id: "dropThing",
    rule: "T1",
    suits: (battle, figure) => thingHeldBy(battle, figure) !== undefined && rules.isTimeFor(battle, "handle"),
    objections: (battle, { figure }) => rules.objections(battle, figure, "handle"),
    perform(play, { figure }) {
      reveal(play, figure.id);
      letGo(play, HELD_THINGS, figure);
      return undefined;
    },
  };
}
