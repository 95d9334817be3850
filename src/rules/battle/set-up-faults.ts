/** Finds and fixes faults in a set-up. They are reported, but do not stop a battle from opening. */
import { explain } from "../commands/refusal.ts";
import { movedTo } from "../geometry/base.ts";
import { Crowd, freeGroundNear } from "../geometry/formation.ts";
import { occupant } from "../geometry/passage.ts";
import { type Cm, distance, EPSILON, type Point, within } from "../geometry/point.ts";
import { contains, distanceToOutline, type Outline, sidesOf } from "../geometry/polygon.ts";
import { nearestPoint } from "../geometry/segment.ts";
import type { Table } from "../geometry/terrain.ts";
import { type Phrase, phrase, applicablePhrases, type Value } from "../phrase.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { thingObstacles } from "../things/obstacles.ts";
import { placeOf, type Aim } from "../victory/aims.ts";
import type { Battle, Squad } from "./battle.ts";
import { type Figure, type FigureId, isFighter, isInPlay, isOnTable } from "./figure.ts";
import { areAllied, figureOf, membersOf, sideOf } from "./forces.ts";
import { rescaled } from "./rescale.ts";

/** In centimetres, each way, however the table is made. */
export const TABLE_SIDE = { least: 10, most: 2000, isLength: true };

/** Each is `fault.<code>`, or one of the ruleset's own refusals. Figures are judged only before the battle begins. */
export function setUpFaults(ruleset: Ruleset, battle: Battle): Phrase[] {
  const misplaced = new Map<string, Value[]>();
  const crowd = new Crowd(thingObstacles(battle));
  for (const figure of battle.stage === "setUp" ? battle.figures.filter(isOnTable) : []) {
    const code = misplacement(battle, figure, crowd);
    if (code) misplaced.set(code, [...(misplaced.get(code) ?? []), { figure: figure.id }]);
    crowd.add(figure);
  }
  return applicablePhrases(
    !isOfUsableSize(battle.table) &&
      phrase("fault.tableSize", {
        width: battle.table.width,
        height: battle.table.height,
        least: TABLE_SIDE.least,
        most: TABLE_SIDE.most,
      }),
    ...Array.from(misplaced, ([code, figures]) =>
      phrase(`fault.${code}`, { count: figures.length, first: figures[0] ?? "" }),
    ),
    ...battle.squads.map(
      (squad) => isLedByEnemy(battle, squad) && phrase("fault.ledByEnemy", { squad: { squad: squad.id } }),
    ),
    ...battle.sides.map(
      ({ id, aims }) =>
        !aims.every((aim) => hasItsPlace(battle, aim)) && phrase("fault.noSuchPlace", { side: { side: id } }),
    ),
    ...[...ruleset.flaws(battle)].slice(0, 3).map(explain),
  );
}

/** The battle with its table brought within bounds, each figure on the nearest good ground, and its links put right. */
export function withFaultsFixed(given: Battle): Battle {
  const bounded = (length: Cm): Cm => Math.max(TABLE_SIDE.least, Math.min(TABLE_SIDE.most, length));
  const battle = isOfUsableSize(given.table)
    ? given
    : { ...given, ...rescaled(given, bounded(given.table.width), bounded(given.table.height)) };
  const ownLeader = ({ id }: Squad): string | null =>
    membersOf(battle, id).find(({ kind }) => kind === "leader")?.id ?? null;
  return {
    ...battle,
    figures: battle.stage === "setUp" ? movedToLegalSpots(battle) : battle.figures,
    squads: battle.squads.map((squad) =>
      isLedByEnemy(battle, squad) ? { ...squad, leader: ownLeader(squad) } : squad,
    ),
    sides: battle.sides.map((side) => ({
      ...side,
      aims: side.aims.filter((aim) => hasItsPlace(battle, aim)),
    })),
  };
}

/** Moves each misplaced figure to the nearest legal spot. The others stay. */
function movedToLegalSpots(battle: Battle): Figure[] {
  const { table, figures } = battle;
  const crowd = new Crowd(thingObstacles(battle));
  const misplacedFigures: Figure[] = [];
  for (const figure of figures.filter(isOnTable)) {
    if (misplacement(battle, figure, crowd)) misplacedFigures.push(figure);
    else crowd.add(figure);
  }
  const spots = new Map<FigureId, Point>();
  for (const figure of misplacedFigures) {
    const zone = zoneOf(battle, figure) ?? [
      { x: 0, y: 0 },
      { x: table.width, y: 0 },
      { x: table.width, y: table.height },
      { x: 0, y: table.height },
    ];
    const edges = sidesOf(zone).map(([from, to]) => nearestPoint(figure.at, from, to));
    const [nearest = figure.at] = contains(zone, figure.at)
      ? []
      : edges.sort((a, b) => distance(a, figure.at) - distance(b, figure.at));
    const at = freeGroundNear(table, movedTo(figure, nearest), crowd, (spot) => contains(zone, spot));
    crowd.add(movedTo(figure, at));
    spots.set(figure.id, at);
  }
  return figures.map((figure) => {
    const at = spots.get(figure.joinedTo ?? figure.id);
    return at ? movedTo(figure, at) : figure;
  });
}

function misplacement(battle: Battle, figure: Figure, crowd: Crowd): string | undefined {
  // On a ruled table a figure stands for a whole square, whatever is painted there.
  const kind = battle.table.squares ? undefined : occupant(battle.table, figure, crowd.near(figure))?.kind;
  if (kind)
    return {
      edge: "offTheTable",
      base: "overlap",
      wall: "inTerrain",
      astride: "inTerrain",
      impassable: "inTerrain",
    }[kind];
  const arrivesLater = battle.events.some(({ effects }) =>
    effects.some((effect) => effect.kind === "arrive" && effect.squad === figure.squad),
  );
  const zone = arrivesLater ? undefined : zoneOf(battle, figure);
  return zone && distanceToOutline(zone, figure.at) > EPSILON ? "outsideZone" : undefined;
}

/** The zone that a figure must deploy in. Hidden figures and unridden animals may stand anywhere. */
function zoneOf(battle: Battle, figure: Figure): Outline | null {
  return figure.hidden || !isFighter(figure) ? null : sideOf(battle, figure.side).deployment;
}

function isOfUsableSize({ width, height }: Table): boolean {
  return [width, height].every(
    (length) => within(TABLE_SIDE.least, length) && within(length, TABLE_SIDE.most),
  );
}

function isLedByEnemy(battle: Battle, { leader, side }: Squad): boolean {
  return (
    leader !== null &&
    isInPlay(figureOf(battle, leader)) &&
    !areAllied(battle, side, figureOf(battle, leader).side)
  );
}

function hasItsPlace(battle: Battle, condition: Aim): boolean {
  return !("place" in condition) || placeOf(battle, condition.place) !== undefined;
}
