import { movedTo } from "../geometry/base.ts";
import { Crowd, FreeGround } from "../geometry/formation.ts";
import { hasRoom } from "../geometry/passage.ts";
import { type Phrase, phrase } from "../phrase.ts";
import { thingObstacles } from "../things/obstacles.ts";
import type { Battle } from "./battle.ts";
import { type Figure, isOnTable } from "./figure.ts";

/** A note for each of these squads that has figures with no room, where they stand or anywhere else on the table. */
export function noRoomFor(battle: Battle, squads = battle.squads): Phrase[] {
  const { table } = battle;
  // On a ruled table a figure stands for a whole square, whatever is painted there.
  if (table.squares) return [];
  const later = squadsArrivingLater(battle);
  const crowd = new Crowd(thingObstacles(battle));
  const displaced: Figure[] = [];
  for (const figure of battle.figures.filter((each) => isOnTable(each) && !later.has(each.squad))) {
    if (hasRoom(table, figure, crowd.near(figure))) crowd.add(figure);
    else displaced.push(figure);
  }
  const ground = new FreeGround(table, crowd);
  const counts = new Map<string, number>();
  for (const figure of displaced) {
    const at = ground.nearest(figure);
    if (at) crowd.add(movedTo(figure, at));
    else counts.set(figure.squad, (counts.get(figure.squad) ?? 0) + 1);
  }
  return squads.flatMap(({ id, name }) => {
    const count = counts.get(id);
    return count ? phrase("setUp.noRoom", { count, squad: name || id }) : [];
  });
}

/** The ids of the squads that an event brings on. */
export function squadsArrivingLater({ events }: Battle): ReadonlySet<string> {
  const effects = events.flatMap((event) => event.effects);
  return new Set(effects.flatMap((effect) => (effect.kind === "arrive" ? effect.squad : [])));
}
