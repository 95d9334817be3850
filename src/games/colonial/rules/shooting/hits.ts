import { isInPlay } from "../../../../rules/battle/figure.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { type Blast, caughtIn, tellCaught } from "../../../../rules/special/firepower.ts";
import { shootingAt } from "../encounters.ts";
import type { CarriedWeapon } from "../kit.ts";
import { specials } from "../specials.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { takeHit } from "../wounds/casualties.ts";
import { woundModifiersOf } from "./shot.ts";

/** The shots of one action fly together, so all are judged by the battle as it stood before the first. */
export interface Firing {
  readonly battle: ColonialBattle;
  readonly firer: ColonialFigure;
  readonly weapon: CarriedWeapon;
  readonly blast: Blast | undefined;
}

/** One hit on a figure, and then one on each base in its blast. */
export function* landShot(
  play: ColonialPlay,
  { battle, firer, weapon, blast }: Firing,
  struck: ColonialFigure,
): Procedure {
  const hit = (figure: ColonialFigure): Procedure =>
    takeHit(
      play,
      figure.id,
      woundModifiersOf(weapon),
      firer.at,
      specials.bonus(battle, firer, "wound", shootingAt([figure], weapon)),
    );
  yield* hit(struck);
  const caught = caughtIn(battle, blast, struck).filter(({ id }) => isInPlay(play.figure(id)));
  tellCaught(play, blast, caught);
  for (const figure of caught) yield* hit(figure);
}
