/** H35, H36: an army that has lost half its figures, and those of them who stay. */
import { type FigureId, isFighter, isLost, type SideId } from "../../../../rules/battle/figure.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { EPSILON } from "../../../../rules/geometry/point.ts";
import { isHero } from "../kit.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { friendsWithin, isEngaged, sees } from "../status.ts";
import { remove } from "../wounds/casualties.ts";
import { type CourageTest, courageTestOf, isBrave } from "./courage.ts";

/** H35: how many a side has lost, and the loss at which it breaks. Mounts do not count. */
export function lossesOf(battle: HeroicBattle, side: SideId): { lost: number; breaksAt: number } {
  const army = battle.figures.filter((figure) => figure.side === side && isFighter(figure));
  return {
    lost: army.filter(isLost).length,
    breaksAt: Math.ceil(army.length * battle.tables.courage.breakShare - EPSILON),
  };
}

/** H35: judged at the start of the turn. */
export function judgeBreaking(play: HeroicPlay): void {
  const { battle } = play;
  const broken = battle.sides
    .map(({ id }) => id)
    .filter((side) => {
      const { lost, breaksAt } = lossesOf(battle, side);
      return lost >= breaksAt;
    });
  for (const side of broken.filter((each) => !battle.turn.broken.includes(each)))
    play.tell("armyBreaks", { values: { side: { side } }, rule: "H35" });
  play.setTurn({ broken });
}

function owesTest(battle: HeroicBattle, figure: HeroicFigure): boolean {
  const { phase, broken } = battle.turn;
  return (
    phase === "move" && broken.includes(figure.side) && !figure.condition.steady && !isEngaged(battle, figure)
  );
}

/** H35, H36: the test that a figure would take if it began to move now. */
export function testToStay(battle: HeroicBattle, figure: HeroicFigure): CourageTest | undefined {
  return owesTest(battle, figure) && !heroToRallyOn(battle, figure)
    ? courageTestOf(battle, figure)
    : undefined;
}

/** H35: the courage test that a figure of a broken army takes at the start of its move. Returns true if it stays. */
export function* standsItsGround(play: HeroicPlay, id: FigureId): Procedure<boolean> {
  const { battle } = play;
  const figure = play.figure(id);
  if (!owesTest(battle, figure)) return true;

  const hero = heroToRallyOn(battle, figure);
  if (hero) {
    play.tell("standsFast", { figure: id, target: hero.id, rule: "H36" });
  } else if (!(yield* isBrave(play, id))) {
    play.tell("deserts", { figure: id, rule: "H35" });
    remove(play, id);
    return false;
  }
  play.setCondition(id, { steady: true });
  return true;
}

/** Heroes test first, so that their warriors can benefit from Stand Fast. */
export function* testCourage(play: HeroicPlay, figures: readonly HeroicFigure[]): Procedure {
  for (const { id } of [...figures.filter(isHero), ...figures.filter((figure) => !isHero(figure))])
    yield* standsItsGround(play, id);
}

/** H36: Stand Fast! */
function heroToRallyOn(battle: HeroicBattle, figure: HeroicFigure): HeroicFigure | undefined {
  if (isHero(figure)) return undefined;
  return friendsWithin(battle, figure, battle.tables.courage.standFast).find(
    (friend) => isHero(friend) && friend.condition.steady && sees(battle, figure, friend),
  );
}
