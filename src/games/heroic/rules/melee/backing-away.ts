/** H27: losers back away, or are trapped. */
import { type FigureId, isOnTable } from "../../../../rules/battle/figure.ts";
import { findFigure } from "../../../../rules/battle/forces.ts";
import { Play } from "../../../../rules/commands/play.ts";
import { movedTo } from "../../../../rules/geometry/base.ts";
import { areInReach } from "../../../../rules/geometry/elevation.ts";
import { barriersCrossed } from "../../../../rules/geometry/ground.ts";
import { obstruction } from "../../../../rules/geometry/passage.ts";
import { endOf, type Path } from "../../../../rules/geometry/path.ts";
import { bearing, centroid, type Cm, distance, EPSILON, step } from "../../../../rules/geometry/point.ts";
import { moveAlong } from "../../../../rules/things/carrying.ts";
import { basesAlong } from "../../../../rules/things/obstacles.ts";
import { defendsAgainst, isAbove } from "../movement/barriers.ts";
import { stopNear } from "../movement/obstacles.ts";
import { blockerOf, isFreeSlide, slide } from "../movement/slide.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { foesOf, isEngaged } from "../status.ts";

const DIRECTIONS = 24;

interface Retreat {
  readonly path: Path;
  /** A friend that steps back too, to make room. */
  readonly friend?: { readonly id: FigureId; readonly path: Path };
}

/** The directions to try: straight back from its foes, then further and further to either side. */
function directionsFrom(figure: HeroicFigure, foes: readonly HeroicFigure[]): number[] {
  const middle = foes.length > 0 ? centroid(foes.map(({ at }) => at)) : figure.at;
  const away = bearing(distance(middle, figure.at) > EPSILON ? middle : (foes[0]?.at ?? middle), figure.at);
  return Array.from({ length: DIRECTIONS }, (_, index) => {
    const turns = Math.ceil(index / 2) * (index % 2 === 0 ? 1 : -1);
    return away + (turns * 2 * Math.PI) / DIRECTIONS;
  });
}

/** The straightest way back, if there is one. An unengaged friend in the way steps back with it. */
export function retreatOf(battle: HeroicBattle, figure: HeroicFigure, length: Cm): Retreat | undefined {
  for (const direction of directionsFrom(figure, foesOf(battle, figure))) {
    const path = [figure.at, step(figure.at, direction, length)];
    if (isFreeSlide(battle, figure, path)) return { path };

    const blocker = blockerOf(battle, figure, path);
    const friend = blocker?.kind === "base" ? findFigure(battle, blocker.id) : undefined;
    if (friend?.side !== figure.side || isEngaged(battle, friend)) continue;
    const aside = [friend.at, step(friend.at, direction, length)];
    if (!isFreeSlide(battle, friend, aside)) continue;
    const trial = new Play(battle);
    moveAlong(trial, friend.id, aside);
    if (isFreeSlide(trial.battle, figure, path)) return { path, friend: { id: friend.id, path: aside } };
  }
  return undefined;
}

/** Backs a figure away. Returns false if it has no room. */
export function backAway(play: HeroicPlay, id: FigureId, rule: "H27" | "H31"): boolean {
  const retreat = retreatOf(play.battle, play.figure(id), play.battle.tables.fighting.backAway);
  if (!retreat) return false;
  const { path, friend } = retreat;
  if (friend) {
    slide(play, friend.id, friend.path);
    play.tell("makesWay", { figure: friend.id, path: friend.path, rule });
  }
  slide(play, id, path);
  play.tell("backsAway", { figure: id, path, rule });
  return true;
}

/** H12: the way over an edge behind a loser that has nowhere else to go, and how far down it is. */
export function dropBehind(battle: HeroicBattle, figure: HeroicFigure): { path: Path; drop: Cm } | undefined {
  const length = battle.tables.fighting.backAway + figure.base;
  for (const direction of directionsFrom(figure, foesOf(battle, figure)).slice(0, DIRECTIONS / 2)) {
    const path = [figure.at, step(figure.at, direction, length)];
    const [edge] = barriersCrossed(battle.table, path);
    if (!edge || !isAbove(edge.wall, figure.at)) continue;
    const others = basesAlong(battle, figure, path);
    if (
      obstruction({
        table: battle.table,
        mover: figure,
        path,
        others,
        goesOver: ({ kind }) => kind === "cliff",
      })
    )
      continue;
    const fallen = stopNear(battle, figure, path, edge.along, true);
    if (
      !isEngaged(battle, movedTo(figure, endOf(fallen))) ||
      !areInReach(battle.table, figure.at, endOf(fallen))
    )
      return { path: fallen, drop: edge.wall.height };
  }
  return undefined;
}

/** A gap just wide enough to show that two bases no longer touch. */
const PARTING_GAP: Cm = 0.5;

/** After the last fight, foes that still touch are eased apart where there is room. A defender keeps its place. */
export function partFoes(play: HeroicPlay): void {
  for (const { id } of play.battle.figures.filter(isOnTable)) {
    const figure = play.figure(id);
    const foes = foesOf(play.battle, figure);
    if (foes.length === 0 || foes.some((foe) => defendsAgainst(play.battle, figure, foe))) continue;
    const retreat = retreatOf(play.battle, figure, PARTING_GAP);
    if (retreat?.friend) slide(play, retreat.friend.id, retreat.friend.path);
    if (retreat) slide(play, id, retreat.path);
  }
}
