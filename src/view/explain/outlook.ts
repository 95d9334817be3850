/** What a figure would see from a spot, whom it could hit from there, and who could reach it. */
import { enemiesByRange } from "../../opponent/uses.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, type FigureId, isOnTable } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import { Play } from "../../rules/commands/play.ts";
import { type Base, gap } from "../../rules/geometry/base.ts";
import { ARMS_REACH } from "../../rules/geometry/elevation.ts";
import { endOf } from "../../rules/geometry/path.ts";
import { bearing, type Cm, HAIR, type Point, step } from "../../rules/geometry/point.ts";
import type { Outline } from "../../rules/geometry/polygon.ts";
import { findRoute } from "../../rules/geometry/route.ts";
import { terrainBetween } from "../../rules/geometry/sight.ts";
import { placesInContact } from "../../rules/geometry/snap.ts";
import type { Forecast, Use } from "../../rules/ruleset/ruleset.ts";
import type { BattleView } from "../battle-view.ts";
import type { Session } from "../session/session.ts";
import { rectangleBetween } from "../gestures/shapes.ts";

export interface Prospect {
  readonly enemy: Figure;
  /** The first chance of the figure's shot at it, if it would have one. */
  readonly shot: Forecast["odds"][number] | undefined;
  readonly charges: boolean;
  readonly shoots: boolean;
}

const RAYS = 120;
const FURTHEST: Cm = 100;
/** Only so many of the nearest enemies are looked at. */
const MOST_ENEMIES = 24;

/** How far the figure sees a standing man in each direction, by the terrain and the weather. */
export function fieldOfView(
  { ruleset, battle }: Pick<BattleView, "ruleset" | "battle">,
  figure: Figure,
): Outline {
  const { table, conditions } = battle;
  const far = Math.min(FURTHEST, (conditions.sight ?? Infinity) + figure.base);
  const heightOf = (base: Base): Cm =>
    base === figure ? (ruleset.heightOf?.(battle, figure) ?? ARMS_REACH) : ARMS_REACH;
  const corners = rectangleBetween([
    { x: 0, y: 0 },
    { x: table.width, y: table.height },
  ]).map((corner) => bearing(figure.at, corner));
  const evenly = Array.from({ length: RAYS }, (_, ray) => Math.PI * ((2 * ray) / RAYS - 1));
  return [...corners, ...evenly]
    .sort((a, b) => a - b)
    .map((angle) => {
      const toEdge = (at: Cm, size: Cm, rate: number): Cm =>
        (rate > 0 ? size - at : at) / Math.max(HAIR, Math.abs(rate));
      const length = Math.min(
        far,
        toEdge(figure.at.x, table.width, Math.cos(angle)),
        toEdge(figure.at.y, table.height, Math.sin(angle)),
      );
      const blocker = terrainBetween<Base>(
        table,
        figure,
        { id: "", at: step(figure.at, angle, length), base: 0 },
        heightOf,
      );
      // One sees into a wood or a house, but not through it.
      return step(figure.at, angle, blocker ? blocker.leaves : length);
    });
}

/** `battle` is as the user knows it, so a hidden enemy is no part of this. */
export function prospectsAt(
  { game, battle: now }: Pick<BattleView, "game" | "battle">,
  id: FigureId,
  at: Point,
): Prospect[] {
  const { ruleset, tactics } = game;
  if (!tactics) return [];
  const play = new Play(now);
  play.put(id, at);
  const { battle } = play;
  const figure = play.figure(id);
  const shotAt = (from: Figure, target: Figure): Use | undefined => {
    const { shot } = tactics;
    if (gap(from, target) > tactics.threat(battle, from).range) return undefined;
    const use = { figure: from, option: shot.options?.(battle, from)[0]?.id };
    // Whose turn it is, and what it has done so far, are no reason here.
    const anyway = Array.from(shot.objections(battle, use), ({ code }) => code);
    return [...shot.objections(battle, { ...use, target })].every(({ code }) => anyway.includes(code))
      ? { ...use, target }
      : undefined;
  };
  const couldCharge = (enemy: Figure): boolean => {
    const { charge } = tactics.threat(battle, enemy);
    if (charge === 0 || gap(enemy, figure) > charge) return false;
    const going = tactics.going(battle, enemy);
    const journey = {
      table: battle.table,
      mover: enemy,
      others: [],
      goals: placesInContact(enemy, figure),
      limit: charge,
    };
    return findRoute({ ...journey, goesOver: (wall) => going.toll(wall) < charge }) !== undefined;
  };
  return enemiesByRange(battle, figure)
    .slice(0, MOST_ENEMIES)
    .map((enemy) => {
      const use = shotAt(figure, enemy);
      return {
        enemy,
        shot: use && tactics.shot.forecast?.(battle, use).odds[0],
        charges: couldCharge(enemy),
        shoots: shotAt(enemy, figure) !== undefined,
      };
    });
}

let last: { battle: Battle; key: string; outlook: Outlook } | undefined;

export interface Outlook {
  readonly figure: Figure;
  readonly field: Outline;
  readonly prospects: readonly Prospect[];
}

/** For the first selected figure, where it is being dragged to, while the user has asked to see this. */
export function outlookOf({ options, view, pointer, selection }: Session): Outlook | undefined {
  if (!options.showsOutlook.value) return undefined;
  const [move, [selected]] = [pointer.drag?.moves[0], selection.figures];
  const standing = view && move ? findFigure(view.battle, move.figure) : selected;
  if (!view || !standing || !isOnTable(standing) || view.battle.table.squares) return undefined;
  const figure = { ...standing, at: move ? endOf(move.path) : standing.at };
  const key = JSON.stringify([figure.id, figure.at]);
  if (last?.battle !== view.battle || last.key !== key)
    last = {
      battle: view.battle,
      key,
      outlook: {
        figure,
        field: fieldOfView(view, figure),
        prospects: prospectsAt(view, figure.id, figure.at),
      },
    };
  return last.outlook;
}
