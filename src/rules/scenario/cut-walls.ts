/** An event that names a wall goes on meaning all of it, once openings have cut it into pieces. */
import type { Battle } from "../battle/battle.ts";
import { isOpening, JOINT } from "../geometry/openings.ts";
import { distance } from "../geometry/point.ts";
import { distanceToSegment } from "../geometry/segment.ts";
import type { Wall } from "../geometry/terrain.ts";
import type { EventEffect } from "./scenario-event.ts";

type WallsById = ReadonlyMap<string, Wall>;

/** The parts that an edit sets, with the events too if it cuts a wall that they name. */
export function withEventsFollowing({ table, events }: Battle, parts: Partial<Battle>): Partial<Battle> {
  const namesTerrain = events.some(({ effects }) => effects.some(({ kind }) => kind === "terrain"));
  if (!namesTerrain || parts.events || !parts.table || parts.table.walls === table.walls) return parts;
  const byId = (walls: readonly Wall[]): WallsById => new Map(walls.map((wall) => [wall.id, wall]));
  const [before, after] = [byId(table.walls), byId(parts.table.walls)];
  return {
    ...parts,
    events: events.map((event) => ({
      ...event,
      effects: event.effects.map((effect) => following(effect, before, after)),
    })),
  };
}

function following(effect: EventEffect, before: WallsById, after: WallsById): EventEffect {
  if (effect.kind !== "terrain") return effect;
  const named = before.get(effect.piece);
  if (!named || isOpening(named)) return effect;
  const ids = [effect.piece, ...(effect.rest ?? [])];
  const changed = ids.flatMap((id) => (before.get(id) === after.get(id) ? [] : (before.get(id) ?? [])));
  if (changed.length === 0) return effect;

  const inTheirPlace = [...after.values()].filter(
    (wall) => wall !== before.get(wall.id) && changed.some((old) => liesAlong(wall, old)),
  );
  const all = [...new Set([...ids.flatMap((id) => after.get(id) ?? []), ...inTheirPlace])];
  const first = all.find((wall) => !isOpening(wall));
  if (!first) return effect;
  // An opening that was moved to another wall is no longer in this one.
  const rest = all
    .filter((wall) => wall !== first && (!isOpening(wall) || all.some((other) => meet(wall, other))))
    .map(({ id }) => id);
  return { kind: effect.kind, piece: first.id, becomes: effect.becomes, ...(rest.length > 0 && { rest }) };
}

function liesAlong(wall: Wall, { from, to }: Wall): boolean {
  return [wall.from, wall.to].every((end) => distanceToSegment(end, from, to) <= JOINT);
}

function meet(a: Wall, b: Wall): boolean {
  return (
    a !== b && [a.from, a.to].some((end) => Math.min(distance(end, b.from), distance(end, b.to)) <= JOINT)
  );
}
