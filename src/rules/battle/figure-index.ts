/** Cached indexes for a battle's list of figures: by id, squad, shared base and position. */
import { Grid, include } from "../geometry/grid.ts";
import { type Box, boxAt } from "../geometry/nearby.ts";
import { type Figure, type FigureId, isOnTable, type SquadId } from "./figure.ts";

/** The grid is rebuilt once this many figures have moved, or more on a crowded table. */
const MOST_STRAYS = 32;

/** Up to this many figures, a linear scan is quicker than a grid. */
const FEW = 48;

/** Each part holds list positions, so a later version of the list can reuse the parts that are still valid. */
interface Index {
  readonly places: ReadonlyMap<FigureId, number>;
  /** Those that share each figure's base. */
  readonly joined: ReadonlyMap<FigureId, readonly number[]>;
  readonly hidden: readonly number[];
  /** Those with special rules that reach other figures. */
  readonly spreading: readonly number[];
  readonly squads: ReadonlyMap<SquadId, readonly number[]>;
  /** The bases' positions when the grid was built, which the first search does. */
  grid: Grid | undefined;
  /** The figures that have moved since the grid was built. */
  readonly strays: readonly number[];
}

const knownIndexes = new WeakMap<readonly Figure[], Index>();

function indexOf(figures: readonly Figure[]): Index {
  let index = knownIndexes.get(figures);
  if (!index) {
    const places = new Map(figures.map(({ id }, place) => [id, place]));
    knownIndexes.set(
      figures,
      (index = { places, squads: squadsOf(figures), ...statesOf(figures), grid: undefined, strays: [] }),
    );
  }
  return index;
}

function squadsOf(figures: readonly Figure[]): Index["squads"] {
  const squads = new Map<SquadId, number[]>();
  figures.forEach(({ squad }, place) => squads.get(squad)?.push(place) ?? squads.set(squad, [place]));
  return squads;
}

function statesOf(figures: readonly Figure[]): Pick<Index, "joined" | "hidden" | "spreading"> {
  const spreading: number[] = [];
  const joined = new Map<FigureId, number[]>();
  const hidden: number[] = [];
  figures.forEach(({ presence, joinedTo, hidden: isHidden, seenBy, rules }, place) => {
    if (rules.some(({ whom }) => whom !== "self")) spreading.push(place);
    if (isHidden || seenBy !== null) hidden.push(place);
    if (presence === "joined" && joinedTo !== null)
      joined.set(joinedTo, [...(joined.get(joinedTo) ?? []), place]);
  });
  return { joined, hidden, spreading };
}

export function findIn<F extends Figure>(figures: readonly F[], id: FigureId): F | undefined {
  return figures[indexOf(figures).places.get(id) ?? -1];
}

/** The list with some figures replaced by their new versions. */
export function replaceIn<F extends Figure>(figures: readonly F[], ...later: F[]): readonly F[] {
  let index = indexOf(figures);
  const replaced = figures.slice();
  let [regrouped, restated] = [false, false];
  for (const figure of later) {
    const place = index.places.get(figure.id) ?? -1;
    const old = figures[place];
    if (!old) throw new RangeError(`There is no figure "${figure.id}" to replace.`);
    replaced[place] = figure;
    regrouped ||= old.squad !== figure.squad;
    restated ||= isJoined(old) !== isJoined(figure) || old.joinedTo !== figure.joinedTo;
    restated ||= old.hidden !== figure.hidden || old.seenBy !== figure.seenBy || old.rules !== figure.rules;
    if (old.at !== figure.at || old.base !== figure.base) index = withStray(index, place, figures.length);
  }
  if (restated) index = { ...index, ...statesOf(replaced) };
  knownIndexes.set(replaced, regrouped ? { ...index, squads: squadsOf(replaced) } : index);
  return replaced;
}

function isJoined({ presence }: Figure): boolean {
  return presence === "joined";
}

function withStray(index: Index, place: number, count: number): Index {
  const { places, joined, hidden, spreading, squads, grid, strays } = index;
  if (!grid || strays.length >= Math.max(MOST_STRAYS, 2 * Math.sqrt(count)))
    return { places, joined, hidden, spreading, squads, grid: undefined, strays: [] };
  return {
    places,
    joined,
    hidden,
    spreading,
    squads,
    grid,
    strays: strays.includes(place) ? strays : [...strays, place],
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

export function spreadingIn<F extends Figure>(figures: readonly F[]): F[] {
  return indexOf(figures).spreading.map((place) => figures[place] as F);
}

export function hiddenIn<F extends Figure>(figures: readonly F[]): F[] {
  return indexOf(figures).hidden.map((place) => figures[place] as F);
}

/** The figures on the table whose bases reach into a box, in the list's order. */
export function standingIn<F extends Figure>(figures: readonly F[], box: Box): F[] {
  if (figures.length <= FEW) return figures.filter((figure) => reaches(figure, box) && isOnTable(figure));
  const index = indexOf(figures);
  index.grid ??= new Grid(figures.map(({ at, base }) => boxAt(at, base / 2)));
  const places = index.grid.search(box);
  for (const place of index.strays) if (reaches(figures[place] as F, box)) include(places, place);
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
