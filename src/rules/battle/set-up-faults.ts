/** Finds and fixes faults in a set-up. They are reported, but do not stop a battle from opening. */
import { explain, type Refusal } from "../commands/refusal.ts";
import { doorFaults } from "../doors/faults.ts";
import { movedTo } from "../geometry/base.ts";
import { Crowd, FreeGround, freeGroundNear, type Suits } from "../geometry/formation.ts";
import { occupant } from "../geometry/passage.ts";
import { type Cm, distance, EPSILON, type Point, within } from "../geometry/point.ts";
import { contains, distanceToOutline, type Outline, sidesOf } from "../geometry/polygon.ts";
import { nearestPoint } from "../geometry/segment.ts";
import type { Table } from "../geometry/terrain.ts";
import { type Phrase, phrase, applicablePhrases, type Value } from "../phrase.ts";
import { brokenReferences, explainBroken, sharedIds, unfitChanges } from "../references/references.ts";
import { strandedReserves } from "../references/stranded.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { thingObstacles } from "../things/obstacles.ts";
import type { Thing } from "../things/thing.ts";
import type { Battle, Squad } from "./battle.ts";
import { type Figure, type FigureId, isFighter, isInPlay, isOnTable } from "./figure.ts";
import { areAllied, figureOf, membersOf, sideOf } from "./forces.ts";
import { noRoomFor, squadsArrivingLater } from "./no-room.ts";
import { rescaled } from "./rescale.ts";
import { movedToFreeSquares, squareFaults } from "./square-faults.ts";
import { terrainFaults, withTerrainMended } from "./terrain-faults.ts";

/** In centimetres, each way, however the table is made. */
export const TABLE_SIDE = { least: 10, most: 2000, isLength: true };

/** Each is `fault.<code>`, `reference.<code>`, `setUp.noRoom` or one of the ruleset's own refusals. Figures are judged only before the battle begins. */
export function setUpFaults(ruleset: Ruleset, battle: Battle): Phrase[] {
  const misplaced = new Map<string, Value[]>();
  const crowd = new Crowd(thingObstacles(battle));
  const later = squadsArrivingLater(battle);
  const onSquares = squareFaults(battle);
  for (const figure of battle.stage === "setUp" ? battle.figures.filter(isOnTable) : []) {
    const code = onSquares.get(figure.id) ?? misplacement(battle, figure, crowd, later);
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
    ...terrainFaults(battle.table),
    ...(misplaced.size > 0 && !battle.table.squares ? noRoomFor(battle) : []),
    ...Array.from(misplaced, ([code, figures]) =>
      phrase(`fault.${code}`, { count: figures.length, first: figures[0] ?? "" }),
    ),
    ...battle.squads.map(
      (squad) => isLedByEnemy(battle, squad) && phrase("fault.ledByEnemy", { squad: { squad: squad.id } }),
    ),
    ...battle.things.map(
      (thing) =>
        isOffTheTable(battle.table, thing) &&
        phrase("fault.thingOffTheTable", { name: thing.name || thing.id }),
    ),
    ...brokenReferences(ruleset, battle).map(explainBroken),
    ...sharedIds(battle),
    ...doorFaults(battle.table),
    ...unfitChanges(battle),
    ...strandedReserves(ruleset, battle).map(({ id }) =>
      phrase("reference.neverArrives", { squad: { squad: id } }),
    ),
    ...distinctFlaws(ruleset, battle).map(explain),
  );
}

/** Whether {@link withFaultsFixed} mends it. Only the GM can say what a broken reference should name. */
export function isMendable({ key }: Phrase): boolean {
  return key.startsWith("fault.");
}

/** A flaw that many figures share, such as a weapon that no table has, is named for the first of them. */
function distinctFlaws(ruleset: Ruleset, battle: Battle): Refusal[] {
  const flaws = new Map<string, Refusal>();
  for (const flaw of ruleset.flaws(battle)) {
    const key = JSON.stringify([flaw.code, { ...flaw.values, figure: null }]);
    if (!flaws.has(key)) flaws.set(key, flaw);
  }
  return [...flaws.values()];
}

/** The battle with its table brought within bounds, its terrain on it, each figure and thing on good ground, and each squad under its own leader. It deletes nothing. */
export function withFaultsFixed(given: Battle): Battle {
  const bounded = (length: Cm): Cm => Math.max(TABLE_SIDE.least, Math.min(TABLE_SIDE.most, length));
  const sized = isOfUsableSize(given.table)
    ? given
    : { ...given, ...rescaled(given, bounded(given.table.width), bounded(given.table.height)) };
  const battle = { ...sized, table: withTerrainMended(sized.table) };
  const ownLeader = ({ id }: Squad): string | null =>
    membersOf(battle, id).find(({ kind }) => kind === "leader")?.id ?? null;
  const figures =
    battle.stage === "setUp"
      ? movedToFreeSquares({ ...battle, figures: movedToLegalSpots(battle) })
      : battle.figures;
  return {
    ...battle,
    figures,
    squads: battle.squads.map((squad) =>
      isLedByEnemy(battle, squad) ? { ...squad, leader: ownLeader(squad) } : squad,
    ),
    things: battle.things.map((thing) =>
      isOffTheTable(battle.table, thing)
        ? {
            ...thing,
            at: freeGroundNear(
              battle.table,
              { ...thing, at: ontoTable(battle.table, thing.at) },
              new Crowd(figures.filter(isOnTable)),
            ),
          }
        : thing,
    ),
  };
}

/** Moves each misplaced figure to the nearest legal spot. The others stay. */
function movedToLegalSpots(battle: Battle): Figure[] {
  const { table, figures } = battle;
  const crowd = new Crowd(thingObstacles(battle));
  const later = squadsArrivingLater(battle);
  const misplacedFigures: Figure[] = [];
  for (const figure of figures.filter(isOnTable)) {
    if (misplacement(battle, figure, crowd, later)) misplacedFigures.push(figure);
    else crowd.add(figure);
  }
  const spots = new Map<FigureId, Point>();
  const ground = new FreeGround(table, crowd);
  const inZone = new Map<Outline | null, Suits>();
  for (const { deployment } of battle.sides)
    if (deployment) inZone.set(deployment, (spot) => contains(deployment, spot));
  for (const figure of misplacedFigures) {
    const own = zoneOf(battle, figure);
    const zone = own ?? [
      { x: 0, y: 0 },
      { x: table.width, y: 0 },
      { x: table.width, y: table.height },
      { x: 0, y: table.height },
    ];
    const edges = sidesOf(zone).map(([from, to]) => nearestPoint(figure.at, from, to));
    const [nearest = figure.at] = contains(zone, figure.at)
      ? []
      : edges.sort((a, b) => distance(a, figure.at) - distance(b, figure.at));
    const at = ground.nearest(movedTo(figure, nearest), inZone.get(own)) ?? nearest;
    crowd.add(movedTo(figure, at));
    spots.set(figure.id, at);
  }
  return figures.map((figure) => {
    const at = spots.get(figure.joinedTo ?? figure.id);
    return at ? movedTo(figure, at) : figure;
  });
}

function misplacement(
  battle: Battle,
  figure: Figure,
  crowd: Crowd,
  later: ReadonlySet<string>,
): string | undefined {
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
  const zone = later.has(figure.squad) ? undefined : zoneOf(battle, figure);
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

function isOffTheTable(table: Table, { at, state }: Thing): boolean {
  return state === "table" && distance(at, ontoTable(table, at)) > EPSILON;
}

function ontoTable({ width, height }: Table, { x, y }: Point): Point {
  return { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
}
