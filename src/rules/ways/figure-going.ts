import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import { isBarrier } from "../geometry/terrain.ts";
import type { Movement } from "../ruleset/ruleset.ts";
import { hasThingTables, thingHeldBy } from "../things/thing.ts";
import { BY_LENGTH, type Going } from "./going.ts";

const PLAIN: Going = { ...BY_LENGTH, pace: 1, hurdle: () => undefined };

/** The ruleset's going for a figure. One with a wagon or a gun must go round what it could otherwise cross. */
export function goingOf(movement: Movement, battle: Battle, figure: Figure): Going {
  const going = movement.going?.(battle, figure) ?? PLAIN;
  const held = thingHeldBy(battle, figure);
  if (!held || !hasThingTables(battle) || !battle.tables.things.kinds[held.kind].bulky) return going;
  return {
    ...going,
    name: () => `${going.name()} with a load`,
    stepsOver: () => false,
    hurdle: (wall, isDown) => (isBarrier(wall) || !wall.door ? undefined : going.hurdle(wall, isDown)),
  };
}
