/** H1, H3: the two sides, and which of them acts. */
import { isOnTable, type SideId } from "../../../rules/battle/figure.ts";
import { figureOf } from "../../../rules/battle/forces.ts";
import type { HeroicBattle, HeroicFigure } from "./state.ts";
import type { Phase } from "./turn-state.ts";

export function opponentOf({ sides }: HeroicBattle, side: SideId): SideId {
  return sides.find(({ id }) => id !== side)?.id ?? side;
}

/** The side with the initiative, then the other. */
export function inOrder(battle: HeroicBattle): [first: SideId, second: SideId] {
  const first = battle.turn.initiative ?? battle.sides[0]?.id ?? "";
  return [first, opponentOf(battle, first)];
}

export function sideToAct(battle: HeroicBattle): SideId {
  const { heroic, step } = battle.turn;
  return heroic ? figureOf(battle, heroic.hero).side : inOrder(battle)[step === "second" ? 1 : 0];
}

/** What figures are doing now. The victors of a heroic combat move, though it is the fight phase. */
export function activity({ turn }: HeroicBattle): Phase {
  return turn.phase === "fight" && turn.heroic ? "move" : turn.phase;
}

export function isActive(battle: HeroicBattle, figure: HeroicFigure): boolean {
  return battle.turn.heroic?.party.includes(figure.id) ?? figure.side === sideToAct(battle);
}

export function activeFigures(battle: HeroicBattle): HeroicFigure[] {
  return battle.figures.filter((figure) => isOnTable(figure) && isActive(battle, figure));
}

const ruthlessCache = new WeakMap<object, Set<SideId>>();

/** H19 */
export function isRuthless({ figures }: HeroicBattle, side: SideId): boolean {
  let sides = ruthlessCache.get(figures);
  if (!sides) {
    ruthlessCache.set(figures, (sides = new Set()));
    for (const figure of figures) if (figure.profile.ruthless) sides.add(figure.side);
  }
  return sides.has(side);
}
