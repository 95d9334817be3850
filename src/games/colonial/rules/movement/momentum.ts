/** C15: a horse at speed must keep moving for a minimum distance. */
import { type FigureId, isOnTable } from "../../../../rules/battle/figure.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { TOUCH } from "../../../../rules/geometry/base.ts";
import { lengthOf } from "../../../../rules/geometry/path.ts";
import { type Cm, step, within } from "../../../../rules/geometry/point.ts";
import { isEngaged, isMounted } from "../status.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { allowanceOf, usualGait } from "./gaits.ts";
import { strideAfter } from "./plan.ts";
import { legalPrefix, slide } from "./slide.ts";
import { takesAFall } from "./travel.ts";

/** How much further a rider must go in this move: half of what the next slower gait covers, less what it has gone. */
export function stillToRide(battle: ColonialBattle, rider: ColonialFigure): Cm {
  const { stride, acted } = rider.condition;
  if (acted || !isOnTable(rider) || !isMounted(battle, rider) || isEngaged(battle, rider)) return 0;
  const gait = usualGait(battle, rider);
  if (gait !== "trot" && gait !== "gallop") return 0;
  const slower = allowanceOf(battle, rider, gait === "trot" ? "walk" : "trot", !!stride?.ground);
  return Math.max(0, slower * battle.tables.movement.carriedShare - (stride?.used ?? 0));
}

export function* carryOn(play: ColonialPlay, id: FigureId): Procedure {
  const { battle } = play;
  const rider = play.figure(id);
  const { heading } = rider.condition;
  const owed = stillToRide(battle, rider);
  if (within(owed, 0) || heading === null) return;

  const gait = usualGait(battle, rider);
  if (yield* takesAFall(play, rider, gait, !!rider.condition.stride?.ground)) return;
  const path = legalPrefix(battle, rider, [rider.at, step(rider.at, heading, owed)], gait);
  const blocked = lengthOf(path) < owed - TOUCH;
  play.setCondition(id, { stride: strideAfter(battle, rider, path, gait), pace: blocked ? "halt" : gait });
  play.tell("carriedOn", { figure: id, path, values: { distance: lengthOf(path) }, rule: "C15" });
  slide(play, id, path);
  if (blocked) play.tell("horseHalts", { figure: id, rule: "C15" });
}
