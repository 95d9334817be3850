/** C33: a mounted lancer fights an enemy that it passes close by on its right. */
import { inContact, movedTo, wallsBetween } from "../../../../rules/geometry/base.ts";
import { areInReach } from "../../../../rules/geometry/elevation.ts";
import { endOf, legsOf, lengthOf, type Path } from "../../../../rules/geometry/path.ts";
import { type Cm, distance, sideOfLine, within } from "../../../../rules/geometry/point.ts";
import { nearestPoint, nearestShare } from "../../../../rules/geometry/segment.ts";
import { stopsFigures } from "../../../../rules/geometry/terrain.ts";
import { readyBlade } from "../kit.ts";
import { lacksOrders } from "../squads/orders.ts";
import type { ColonialBattle, ColonialFigure } from "../state.ts";
import { isMounted, opponentsOf, threatsWithin } from "../status.ts";

export interface LancePass {
  readonly enemy: ColonialFigure;
  /** How far along the path the two are abreast. */
  readonly along: Cm;
}

/** The first enemy that a lancer would strike on its way. It strikes once a move, and only with an order. */
export function lancePassOn(
  battle: ColonialBattle,
  lancer: ColonialFigure,
  path: Path,
  hand: "right" | "left" = "right",
): LancePass | undefined {
  const { nerve, did } = lancer.condition;
  if (!readyBlade(battle.tables, lancer)?.lance || !isMounted(battle, lancer)) return undefined;
  if (nerve !== "steady" || did.includes("lancePass")) return undefined;
  if (lacksOrders(battle, lancer, "lancePass").length > 0) return undefined;

  const atEnd = movedTo(lancer, endOf(path));
  const enemies = threatsWithin(
    battle,
    lancer,
    lengthOf(path) + lancer.base + battle.tables.melee.lanceReach,
  );
  // A ride that ends in contact is a charge.
  if (enemies.some((enemy) => inContact(battle.table, atEnd, enemy))) return undefined;
  return enemies
    .flatMap((enemy) => passOf(battle, lancer, path, enemy, hand === "right" ? 1 : -1) ?? [])
    .filter(({ enemy }) => opponentsOf(battle, enemy).length < battle.tables.melee.mostAttackers)
    .sort((a, b) => a.along - b.along)[0];
}

function passOf(
  battle: ColonialBattle,
  lancer: ColonialFigure,
  path: Path,
  enemy: ColonialFigure,
  hand: 1 | -1,
): LancePass | undefined {
  const reach = (lancer.base + enemy.base) / 2 + battle.tables.melee.lanceReach;
  let gone = 0;
  for (const [from, to] of legsOf(path)) {
    const share = nearestShare(enemy.at, from, to);
    const abreast = nearestPoint(enemy.at, from, to);
    const stopsShort = share === 1 && to === endOf(path);
    const passes = share > 0 && !stopsShort && within(distance(abreast, enemy.at), reach);
    if (
      passes &&
      hand * sideOfLine(from, to, enemy.at) > 0 &&
      areInReach(battle.table, abreast, enemy.at) &&
      !wallsBetween(battle.table, abreast, enemy.at).some(stopsFigures)
    )
      return { enemy, along: gone + share * distance(from, to) };
    gone += distance(from, to);
  }
  return undefined;
}
