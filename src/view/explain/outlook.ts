/** What a figure would see from a spot, whom it could hit from there, and who could reach it. */
import { enemiesByRange } from "../../opponent/uses.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, type FigureId, isOnTable } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import { Play } from "../../rules/commands/play.ts";
import { type Base, gap } from "../../rules/geometry/base.ts";
import { ARMS_REACH } from "../../rules/geometry/elevation.ts";
import { endOf } from "../../rules/geometry/path.ts";
import { bearing, type Cm, EPSILON, type Point, step } from "../../rules/geometry/point.ts";
import type { Outline } from "../../rules/geometry/polygon.ts";
import { terrainBetween } from "../../rules/geometry/sight.ts";
import type { Forecast, Use } from "../../rules/ruleset/ruleset.ts";
import { couldCharge } from "../../rules/ways/threat.ts";
import type { BattleView } from "../battle-view.ts";
import type { Session } from "../session/session.ts";
import { rectangleBetween } from "../gestures/shapes.ts";

export interface Prospect {
  readonly enemy: Figure;
  /** The main odds of the figure's shot at this enemy, if it can shoot. */
  readonly shot: Forecast["odds"][number] | undefined;
  readonly charges: boolean;
  readonly shoots: boolean;
}

const RAYS = 120;
const MAX_SIGHT: Cm = 100;
/** Only this many of the nearest enemies are considered. */
const MAX_ENEMIES = 24;

/** Returns the area in which the figure could see a standing man, given the terrain and the weather. */
export function fieldOfView(
  { ruleset, battle }: Pick<BattleView, "ruleset" | "battle">,
  figure: Figure,
): Outline {
  const { table, conditions } = battle;
  const far = Math.min(MAX_SIGHT, (conditions.sight ?? Infinity) + figure.base);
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
        (rate > 0 ? size - at : at) / Math.max(EPSILON, Math.abs(rate));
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
      // A figure sees into a wood or a house, but not through it.
      return step(figure.at, angle, blocker ? blocker.leaves : length);
    });
}

/** Takes the battle as the user knows it, so hidden enemies are left out. */
export function prospectsAt(
  { game, battle: now }: Pick<BattleView, "game" | "battle">,
  id: FigureId,
  at: Point,
): Prospect[] {
  const { tactics } = game;
  if (!tactics) return [];
  const play = new Play(now);
  play.put(id, at);
  const { battle } = play;
  const figure = play.figure(id);
  const shotAt = (from: Figure, target: Figure): Use | undefined => {
    const { shot } = tactics;
    if (gap(from, target) > tactics.threat(battle, from).range) return undefined;
    const use = { figure: from, option: shot.options?.(battle, from)[0]?.id };
    // Objections that do not depend on the target, such as whose turn it is, are ignored.
    const ignored = Array.from(shot.objections(battle, use), ({ code }) => code);
    return [...shot.objections(battle, { ...use, target })].every(({ code }) => ignored.includes(code))
      ? { ...use, target }
      : undefined;
  };
  const charges = (enemy: Figure): boolean => {
    const charge = game.ruleset.movement.nextCharge?.(battle, enemy) ?? 0;
    return (
      charge > 0 &&
      gap(enemy, figure) <= charge &&
      couldCharge(game.ruleset.movement, battle, enemy, charge, figure)
    );
  };
  return enemiesByRange(battle, figure)
    .slice(0, MAX_ENEMIES)
    .map((enemy) => {
      const use = shotAt(figure, enemy);
      return {
        enemy,
        shot: use && tactics.shot.forecast?.(battle, use).odds[0],
        charges: charges(enemy),
        shoots: shotAt(enemy, figure) !== undefined,
      };
    });
}

let cache: { battle: Battle; key: string; outlook: Outlook } | undefined;

export interface Outlook {
  readonly figure: Figure;
  readonly field: Outline;
  readonly prospects: readonly Prospect[];
}

/** Returns the outlook of the first selected figure, or of a dragged one at its destination, if the option is on. */
export function outlookOf({ options, view, pointer, selection }: Session): Outlook | undefined {
  if (!options.showsOutlook.value) return undefined;
  const [move, [selected]] = [pointer.drag?.moves[0], selection.figures];
  const standing = view && move ? findFigure(view.battle, move.figure) : selected;
  if (!view || !standing || !isOnTable(standing) || view.battle.table.squares) return undefined;
  const figure = { ...standing, at: move ? endOf(move.path) : standing.at };
  const key = JSON.stringify([figure.id, figure.at]);
  if (cache?.battle !== view.battle || cache.key !== key)
    cache = {
      battle: view.battle,
      key,
      outlook: {
        figure,
        field: fieldOfView(view, figure),
        prospects: prospectsAt(view, figure.id, figure.at),
      },
    };
  return cache.outlook;
}
