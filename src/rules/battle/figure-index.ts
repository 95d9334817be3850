/** Cached indexes for a battle's list of figures: by id, squad, shared base and position. */
import { Grid, insertSorted } from "../geometry/grid.ts";
import { type Box, boxAt } from "../geometry/nearby.ts";
import { type Figure, type FigureId, isOnTable, type SquadId } from "./figure.ts";

/** The grid is rebuilt once this many figures have moved, or more on a crowded table. */
const MAX_MOVED = 32;

/** Up to this many figures, a linear scan is quicker than a grid. */
const SCAN_LIMIT = 48;

/** Each part holds list positions, so a later version of the list can reuse the parts that are still valid. */
interface Index {
  readonly places: ReadonlyMap<FigureId, number>;
  /** Those that share each figure's base. */
  readonly joined: ReadonlyMap<FigureId, readonly number[]>;
  readonly hidden: readonly number[];
  /** Those with special rules that reach other figures, found at the first search, and the test that found them. */
  readonly withAuras: { test?: object; places: readonly number[] };
  readonly squads: ReadonlyMap<SquadId, readonly number[]>;
  /** No base is wider than this. */
  readonly widest: number;
  /** The bases' positions when the grid was built, which the first search does. */
  grid: Grid | undefined;
  /** The figures that have moved since the grid was built. */
  readonly moved: readonly number[];
}

const indexCache = new WeakMap<readonly Figure[], Index>();

function indexOf(figures: readonly Figure[]): Index {
  let index = indexCache.get(figures);
  if (!index) {
    const places = new Map(figures.map(({ id }, place) => [id, place]));
    const widest = figures.reduce((most, { base }) => Math.max(most, base), 0);
    indexCache.set(
      figures,
      (index = {
        places,
        widest,
        squads: squadsOf(figures),
        ...statesOf(figures),
        grid: undefined,
        moved: [],
      }),
    );
  }
  return index;
}

function squadsOf(figures: readonly Figure[]): Index["squads"] {
  const squads = new Map<SquadId, number[]>();
  figures.forEach(({ squad }, place) => squads.get(squad)?.push(place) ?? squads.set(squad, [place]));
  return squads;
}

function statesOf(figures: readonly Figure[]): Pick<Index, "joined" | "hidden" | "withAuras"> {
  const joined = new Map<FigureId, number[]>();
  const hidden: number[] = [];
  figures.forEach(({ presence, joinedTo, hidden: isHidden, seenBy }, place) => {
    if (isHidden || seenBy !== null) hidden.push(place);
    if (presence === "joined" && joinedTo !== null)
      joined.set(joinedTo, [...(joined.get(joinedTo) ?? []), place]);
  });
  return { joined, hidden, withAuras: { places: [] } };
}

export function widestIn(figures: readonly Figure[]): number {
  return indexOf(figures).widest;
}

export function findIn<F extends Figure>(figures: readonly F[], id: FigureId): F | undefined {
  return figures[indexOf(figures).places.get(id) ?? -1];
}

/** The list with some figures replaced by their new versions. */
export function replaceIn<F extends Figure>(figures: readonly F[], ...later: F[]): readonly F[] {
  let index = indexOf(figures);
  const replaced = figures.slice();
  let [squadChanged, stateChanged] = [false, false];
  for (const figure of later) {
    const place = index.places.get(figure.id) ?? -1;
    const old = figures[place];
    if (!old) throw new RangeError(`There is no figure "${figure.id}" to replace.`);
    replaced[place] = figure;
    if (figure.base > index.widest) index = { ...index, widest: figure.base };
    squadChanged ||= old.squad !== figure.squad;
    stateChanged ||= isJoined(old) !== isJoined(figure) || old.joinedTo !== figure.joinedTo;
    stateChanged ||= old.hidden !== figure.hidden || old.seenBy !== figure.seenBy;
    stateChanged ||= old.rules !== figure.rules || old.profile !== figure.profile;
    if (old.at !== figure.at || old.base !== figure.base) index = withMoved(index, place, figures.length);
  }
  if (stateChanged) index = { ...index, ...statesOf(replaced) };
  indexCache.set(replaced, squadChanged ? { ...index, squads: squadsOf(replaced) } : index);
  return replaced;
}

function isJoined({ presence }: Figure): boolean {
  return presence === "joined";
}

function withMoved(index: Index, place: number, count: number): Index {
  const { places, widest, joined, hidden, withAuras, squads, grid, moved } = index;
  if (!grid || moved.length >= Math.max(MAX_MOVED, 2 * Math.sqrt(count)))
    return { places, widest, joined, hidden, withAuras, squads, grid: undefined, moved: [] };
  return {
    places,
    widest,
    joined,
    hidden,
    withAuras,
    squads,
    grid,
    moved: moved.includes(place) ? moved : [...moved, place],
  };
}

/** All of a squad, in play or not. */
export function squadIn<F extends Figure>(figures: readonly F[], squad: SquadId): F[] {
  return (indexOf(figures).squads.get(squad) ?? []).map((place) => figures[place] as F);
}

/** The figures that share the base of another. */
export function sharingIn<F extends Figure>(figures: readonly F[], id: FigureId): F[] {
  return (
    indexOf(figures)
      .joined.get(id)
      ?.map((place) => figures[place] as F) ?? []
  );
}

/** The answer is kept while `hasAura` is the same function, so that may depend only on a figure's rules and profile. */
export function auraBearersIn<F extends Figure>(figures: readonly F[], hasAura: (figure: F) => boolean): F[] {
  const { withAuras } = indexOf(figures);
  if (withAuras.test !== hasAura) {
    withAuras.places = figures.flatMap((figure, place) => (hasAura(figure) ? place : []));
    withAuras.test = hasAura;
  }
  return withAuras.places.map((place) => figures[place] as F);
}

export function hiddenIn<F extends Figure>(figures: readonly F[]): F[] {
  return indexOf(figures).hidden.map((place) => figures[place] as F);
}

/** The figures on the table whose bases reach into a box, in the list's order. */
export function standingIn<F extends Figure>(figures: readonly F[], box: Box): F[] {
  if (figures.length <= SCAN_LIMIT)
    return figures.filter((figure) => reaches(figure, box) && isOnTable(figure));
  const index = indexOf(figures);
  index.grid ??= new Grid(figures.map(({ at, base }) => boxAt(at, base / 2)));
  const places = index.grid.search(box);
  for (const place of index.moved) if (reaches(figures[place] as F, box)) insertSorted(places, place);
  const found: F[] = [];
  for (const place of places) {
    const figure = figures[place] as F;
    if (isOnTable(figure) && reaches(figure, box)) found.push(figure);
  }
  return found;
}

function reaches({ at: { x, y }, base }: Figure, { left, top, right, bottom }: Box): boolean {
  const radius = base / 2;
  return x + radius >= left && x - radius <= right && y + radius >= top && y - radius <= bottom;
}
