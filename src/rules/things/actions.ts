/** What figures do with things, and how they leave by an edge. */
import type { FigureAction } from "../ruleset/ruleset.ts";
import { destroyThing } from "./destroy.ts";
import { leaveTable } from "./exit.ts";
import { fireGun } from "./gun.ts";
import { dropThing, takeThing } from "./handling.ts";
import type { ThingRules } from "./thing-rules.ts";
import type { WithThings } from "./thing.ts";

export type ThingActions<R extends WithThings> = Readonly<
  Record<"fireGun" | "takeThing" | "dropThing" | "destroyThing" | "leaveTable", FigureAction<R>>
>;

export function thingActions<R extends WithThings>(rules: ThingRules<R>): ThingActions<R> {
  return {
    fireGun: fireGun(rules),
    takeThing: takeThing(rules),
    dropThing: dropThing(rules),
    destroyThing: destroyThing(rules),
    leaveTable: leaveTable(rules),
  };
}
