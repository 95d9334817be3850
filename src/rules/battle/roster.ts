/** The list of a battle's figures, with quick ways into it. */
import type { Box } from "../geometry/nearby.ts";
import { type Figure, type FigureId, isOnTable } from "./figure.ts";

/** Each part holds places in the list, so a later list shares the parts that still hold for it. */
interface Index {
  readonly places: ReadonlyMap<FigureId, number>;
  /** Those that share each figure's base. */
  readonly joined: ReadonlyMap<FigureId, readonly number[]>;
  /** The x, y and radius of each base in turn. One that is off the table has a radius that reaches nowhere. */
  readonly discs: readonly number[];
}

const knownIndexes = new WeakMap<readonly Figure[], Index>();

function indexOf(figures: readonly Figure[]): Index {
  let index = knownIndexes.get(figures);
  if (!index) {
    const places = new Map(figures.map(({ id }, place) => [id, place]));
    const discs: number[] = [];
    for (const figure of figures) discs.push(...discOf(figure));
    knownIndexes.set(figures, (index = { places, joined: joinedIn(figures), discs }));
  }
  return index;
}

function discOf(figure: Figure): [x: number, y: number, radius: number] {
  return [figure.at.x, figure.at.y, isOnTable(figure) ? figure.base / 2 : -Infinity];
}

function joinedIn(figures: readonly Figure[]): Index["joined"] {
  const joined = new Map<FigureId, number[]>();
  figures.forEach(({ presence, joinedTo }, place) => {
    if (presence === "joined" && joinedTo !== null)
      joined.set(joinedTo, [...(joined.get(joinedTo) ?? []), place]);
  });
  return joined;
}

export function findIn<F extends Figure>(figures: readonly F[], id: FigureId): F | undefined {
  return figures[indexOf(figures).places.get(id) ?? -1];
}

/** The list with one figure replaced by its later self. */
export function replaceIn<F extends Figure>(figures: readonly F[], figure: F): readonly F[] {
  const { places, joined, discs } = indexOf(figures);
  const place = places.get(figure.id) ?? -1;
  const old = figures[place];
  if (!old) throw new RangeError(`There is no figure "${figure.id}" to replace.`);
  const replaced = figures.with(place, figure);
  const isAsPresent = old.presence === figure.presence;
  const standsAlike = isAsPresent && old.at === figure.at && old.base === figure.base;
  knownIndexes.set(replaced, {
    places,
    joined: isAsPresent && old.joinedTo === figure.joinedTo ? joined : joinedIn(replaced),
    discs: standsAlike ? discs : discs.toSpliced(3 * place, 3, ...discOf(figure)),
  });
  return replaced;
}

/** The figures that share the base of another. */
export function sharingIn<F extends Figure>(figures: readonly F[], id: FigureId): F[] {
  return (
    indexOf(figures)
      .joined.get(id)
      ?.map((place) => figures[place] as F) ?? []
  );
}

/** The figures on the table whose bases reach into a box. */
export function standingIn<F extends Figure>(figures: readonly F[], { left, top, right, bottom }: Box): F[] {
  const { discs } = indexOf(figures);
  const found: F[] = [];
  for (let place = 0; place < figures.length; place++) {
    const x = discs[3 * place] as number;
    const y = discs[3 * place + 1] as number;
    const radius = discs[3 * place + 2] as number;
    if (x + radius >= left && x - radius <= right && y + radius >= top && y - radius <= bottom)
      found.push(figures[place] as F);
  }
  return found;
}
