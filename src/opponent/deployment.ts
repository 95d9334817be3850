/** Where the computer draws up its squads: in their zone, near what they fight for, and in cover if there is any. */
import type { Battle } from "../rules/battle/battle.ts";
import { type Figure, type FigureId, isOnTable } from "../rules/battle/figure.ts";
import { membersOf, sideOf } from "../rules/battle/forces.ts";
import { Play } from "../rules/commands/play.ts";
import { Crowd } from "../rules/geometry/formation.ts";
import { areasAt } from "../rules/geometry/ground.ts";
import { boxAround } from "../rules/geometry/nearby.ts";
import { hasRoom } from "../rules/geometry/passage.ts";
import { centroid, type Cm, distance, type Point, roundedPoint } from "../rules/geometry/point.ts";
import { contains } from "../rules/geometry/polygon.ts";
import { thingObstacles } from "../rules/things/obstacles.ts";
import { placeOf } from "../rules/victory/aims.ts";
import type { GamePlay } from "./game.ts";

const STEPS = 8;
/** The bonus for a squad wholly in cover, and the penalty in rough ground, in centimetres of distance to the goal. */
const [COVER, ROUGH] = [10, -6];
/** A squad is not moved for a smaller gain than this. */
const WORTH_MOVING: Cm = 2;

/** Each squad keeps its formation. Enemies' places are not looked at, so none is given away. */
export function deployment({ tactics }: GamePlay, start: Battle): { figure: FigureId; at: Point }[] {
  const play = new Play(start);
  for (const squad of tactics ? start.squads.filter(({ computer }) => computer) : []) {
    const { battle } = play;
    const { table } = battle;
    const { deployment: zone, aims } = sideOf(battle, squad.side);
    const members = membersOf(battle, squad.id).filter(isOnTable);
    if (!zone || members.length === 0 || members.some(({ hidden }) => hidden)) continue;
    const places = aims.flatMap((aim) => ("place" in aim ? (placeOf(battle, aim.place) ?? []) : []));
    const middle = centroid(members.map(({ at }) => at));
    const goal = places.map(({ at }) => at).sort((a, b) => distance(a, middle) - distance(b, middle))[0] ?? {
      x: table.width / 2,
      y: table.height / 2,
    };
    const others = new Crowd([
      ...battle.figures.filter((figure) => isOnTable(figure) && figure.squad !== squad.id),
      ...thingObstacles(battle),
    ]);
    const worthOf = (figures: readonly Figure[]): number =>
      figures.reduce((sum, { at }) => {
        const areas = areasAt(table, at);
        return (
          sum -
          distance(at, goal) +
          (areas.some(({ cover }) => cover !== "none") ? COVER : 0) +
          (areas.some(({ ground }) => ground === "difficult") ? ROUGH : 0)
        );
      }, 0) / figures.length;
    const { left, top, right, bottom } = boxAround(zone, 0);
    let best = { figures: members, worth: worthOf(members) + WORTH_MOVING };
    for (let spot = 0; spot < (STEPS + 1) ** 2; spot++) {
      const x = left + ((right - left) * (spot % (STEPS + 1))) / STEPS - middle.x;
      const y = top + ((bottom - top) * Math.floor(spot / (STEPS + 1))) / STEPS - middle.y;
      const figures = members.map((figure) => ({
        ...figure,
        at: roundedPoint({ x: figure.at.x + x, y: figure.at.y + y }),
      }));
      const worth = worthOf(figures);
      if (
        worth > best.worth &&
        figures.every((figure) => contains(zone, figure.at) && hasRoom(table, figure, others.near(figure)))
      )
        best = { figures, worth };
    }
    if (best.figures !== members) for (const { id, at } of best.figures) play.put(id, at);
  }
  return play.battle.figures.flatMap((figure, place) =>
    isOnTable(figure) && figure.at !== start.figures[place]?.at ? { figure: figure.id, at: figure.at } : [],
  );
}
