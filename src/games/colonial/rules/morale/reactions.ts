/** Takes panic tests and carries out their results: C39, C41, C42. */
import { type FigureId, isInPlay } from "../../../../rules/battle/figure.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import type { Point } from "../../../../rules/geometry/point.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { stampede } from "../animals/stampede.ts";
import { movesByItself, isAble } from "../status.ts";
import type { ColonialPlay } from "../state.ts";
import { fallBack, flee } from "./flight.ts";
import { causesModifier, passesPanicTest, type Reaction, tellIfPassed, testOf, testPanic } from "./panic.ts";

/** One test for each frightened figure. A flight or a stampede may frighten others in their turn. */
export function* testFrights(play: ColonialPlay): Procedure {
  for (let [first] = play.battle.turn.frights; first; [first] = play.battle.turn.frights) {
    const { battle } = play;
    const figure = play.figure(first.figure);
    const { frights } = battle.turn;
    const causes = new Set(frights.filter((each) => each.figure === figure.id).map(({ cause }) => cause));
    play.setTurn({ frights: frights.filter((each) => each.figure !== figure.id) });
    if (
      !isInPlay(figure) ||
      !isAble(figure) ||
      !(movesByItself(battle, figure) || figure.kind === "elephant")
    )
      continue;

    const values = { causes: [...causes].map((cause) => phrase(`colonial.cause.${cause}`)) };
    play.tell("frightened", { figure: figure.id, values, rule: "C40" });
    const test = testOf(battle, figure, [causesModifier(causes.size, battle.tables)]);
    tellIfPassed(play, test);
    yield* react(play, figure.id, yield* testPanic(test, battle.tables), first.from);
  }
}

function* react(play: ColonialPlay, id: FigureId, reaction: Reaction, from: Point): Procedure {
  if (reaction === "steady") return;
  const { kind, condition } = play.figure(id);
  const nerve = reaction === "flees" ? "fleeing" : "hesitant";
  if (nerve !== condition.nerve) play.setCondition(id, { nerve, wholeMove: false });
  if (reaction === "hesitant") return;

  if (kind === "elephant") yield* stampede(play, id, from);
  else if (reaction === "flees") flee(play, id);
  else fallBack(play, id);
}

/** C42: after a whole move spent hesitant or fleeing, a steady result is one step better. */
export function* testRecovery(play: ColonialPlay, id: FigureId): Procedure {
  const { battle } = play;
  const figure = play.figure(id);
  const test = testOf(battle, figure);
  tellIfPassed(play, test);
  if (!(yield* passesPanicTest(test, battle.tables, { reason: "recovery", rule: "C42" }))) return;
  const wasFleeing = figure.condition.nerve === "fleeing";
  play.setCondition(id, { nerve: wasFleeing ? "hesitant" : "steady" });
  if (wasFleeing) play.tell("stopsFleeing", { figure: id, rule: "C42" });
}
