/** The places that a stroke gives to a group of figures. */
import type { Battle } from "../../../rules/battle/battle.ts";
import type { Figure } from "../../../rules/battle/figure.ts";
import { enemiesOf, figuresWithin } from "../../../rules/battle/forces.ts";
import { isHiddenFrom } from "../../../rules/battle/knowledge.ts";
import { nearestTo } from "../../../rules/geometry/base.ts";
import { assignPlaces, type Posting } from "../../../rules/geometry/formations/assignment.ts";
import {
  columnPlaces,
  linePlaces,
  type Place,
  ringPlaces,
  type Stroke,
  twoRankPlaces,
} from "../../../rules/geometry/formations/places.ts";
import { loopholePlaces, wallPlaces } from "../../../rules/geometry/formations/wall-places.ts";
import { centreOf, farFlank, sweptBy, wheeled } from "../../../rules/geometry/formations/wheel.ts";
import { between, centroid, type Cm, type Point, roundedPoint, step } from "../../../rules/geometry/point.ts";
import type { Movement } from "../../../rules/ruleset/ruleset.ts";
import { travelIn } from "./travel.ts";

/** Each is labelled `formation.<shape>.name`, and its gesture is told by `formation.<shape>.hint`. */
export const FORMATIONS = ["line", "twoRanks", "column", "ring", "wall", "loopholes"] as const;
export const WHEELS = ["wheel", "wheelOnCentre"] as const;
export type Shape = (typeof FORMATIONS)[number] | (typeof WHEELS)[number];

export interface Forming {
  readonly battle: Battle;
  readonly movement: Movement;
  readonly shape: Shape;
  readonly stroke: Stroke;
  readonly figures: readonly Figure[];
  /** How far a figure may go. One that may not move gets no place. */
  readonly reach: (figure: Figure) => Cm;
}

export interface Layout {
  readonly places: readonly Place[];
  /** For a wheel: what it turns about, and by how many degrees clockwise. */
  readonly turn?: { readonly pivot: Point; readonly degrees: number };
  /** The ways to give out the places, the best first. Each is slow, so it is left until it is needed. */
  postings(): Iterable<readonly Posting<Figure>[]>;
}

/** How far a wheel may give ground to keep its shape, and the most figures for which that is tried. */
const GIVE: Cm = 1.25;
const MOST_TO_GIVE = 40;

export function layoutOf(forming: Forming): Layout {
  const { shape, stroke, reach } = forming;
  const figures = forming.figures.filter((figure) => reach(figure) > 0);
  if (figures.length === 0) return { places: [], postings: () => [[]] };
  if (shape !== "wheel" && shape !== "wheelOnCentre") {
    const places = placesOf({ ...forming, figures }, shape);
    const travel = travelIn(forming.movement, forming.battle, places.length, reach);
    return { places, postings: () => [assignPlaces(figures, places, reach, travel)] };
  }
  const pivot = shape === "wheel" ? farFlank(stroke, forming.figures) : centreOf(forming.figures);
  const degrees = sweptBy(stroke, pivot, figures, reach);
  const own = figures.map((figure) => ({ figure, place: wheeled(figure, pivot, degrees) }));
  return {
    places: own.map(({ place }) => place),
    turn: { pivot, degrees },
    postings: () => waysToWheel(own, reach),
  };
}

/**
 * Figures move one after another, so in a wide wheel each may stand on another's place. They keep their shape by
 * changing places, or else by all ending a little to one side.
 */
function* waysToWheel(
  own: readonly Posting<Figure>[],
  reach: Forming["reach"],
): Iterable<readonly Posting<Figure>[]> {
  const [figures, places] = [own.map(({ figure }) => figure), own.map(({ place }) => place)];
  yield own;
  yield assignPlaces(figures, places, reach);
  for (const side of own.length <= MOST_TO_GIVE ? [0, 90, 180, 270] : []) {
    const aside = (at: Point): Point => roundedPoint(pointAhead(at, (places[0]?.facing ?? 0) + side, GIVE));
    yield assignPlaces(
      figures,
      places.map((place) => ({ ...place, at: aside(place.at) })),
      reach,
    );
  }
}

function placesOf(forming: Forming, shape: (typeof FORMATIONS)[number]): Place[] {
  const { battle, stroke, figures } = forming;
  const ids = new Set(figures.map(({ id }) => id));
  const isTaken = ({ at, base }: Place): boolean =>
    figuresWithin(battle, { id: "", at, base }, 0).some(({ id }) => !ids.has(id));
  switch (shape) {
    case "line":
      return linePlaces(stroke, figures, frontOf(forming));
    case "twoRanks":
      return twoRankPlaces(stroke, figures, frontOf(forming));
    case "column":
      return columnPlaces(stroke, figures);
    case "ring":
      return ringPlaces(stroke, figures);
    case "wall":
      return wallPlaces({ table: battle.table, stroke, figures, isTaken });
    case "loopholes":
      return loopholePlaces({ table: battle.table, stroke, figures, isTaken });
  }
}

/** The nearest enemy that is not hidden, or else a point ahead as the figures face now. */
function frontOf({ battle, stroke, figures }: Forming): Point {
  const at = between(stroke.from, stroke.to, 0.5);
  const [first] = figures;
  const enemy = first && nearestTo({ id: "", at, base: 0 }, knownEnemiesOf(battle, first));
  return enemy?.at ?? centroid(figures.map(({ facing }) => pointAhead(at, facing, 1)));
}

/** A GM's battle holds the hidden figures too. */
export function knownEnemiesOf(battle: Battle, figure: Figure): Figure[] {
  return enemiesOf(battle, figure).filter((enemy) => !isHiddenFrom(battle, [figure.side], enemy));
}

export function pointAhead(at: Point, facing: number, length: Cm): Point {
  return step(at, ((facing + 90) * Math.PI) / 180, length);
}
