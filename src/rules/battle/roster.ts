/** The list of a battle's figures, with quick ways into it. */
import type { Box } from "../geometry/nearby.ts";
import { type Figure, type FigureId, isOnTable } from "./figure.ts";

const knownPlaces = new WeakMap<readonly Figure[], ReadonlyMap<FigureId, number>>();

function placesIn(figures: readonly Figure[]): ReadonlyMap<FigureId, number> {
  let places = knownPlaces.get(figures);
  if (!places) knownPlaces.set(figures, (places = new Map(figures.map(({ id }, place) => [id, place]))));
  return places;
}

export function findIn<F extends Figure>(figures: readonly F[], id: FigureId): F | undefined {
  return figures[placesIn(figures).get(id) ?? -1];
}

/** The list with one figure replaced by its later self. */
export function replaceIn<F extends Figure>(figures: readonly F[], figure: F): readonly F[] {
  const places = placesIn(figures);
  const place = places.get(figure.id);
  if (place === undefined) throw new RangeError(`There is no figure "${figure.id}" to replace.`);
  const replaced = figures.with(place, figure);
  knownPlaces.set(replaced, places);
  return replaced;
}

/** The figures on the table whose bases reach into a box. */
export function standingIn<F extends Figure>(figures: readonly F[], { left, top, right, bottom }: Box): F[] {
  return figures.filter((figure) => {
    const { at, base } = figure;
    const radius = base / 2;
    return (
      at.x + radius >= left &&
      at.x - radius <= right &&
      at.y + radius >= top &&
      at.y - radius <= bottom &&
      isOnTable(figure)
    );
  });
}
