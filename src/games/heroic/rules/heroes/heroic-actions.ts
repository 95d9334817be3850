/** H4, H5: taking the heroic actions that were called. */
import { type FigureId, isOnTable } from "../../../../rules/battle/figure.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { partyOf } from "./calls.ts";
import { FRESH_MOVE } from "../condition.ts";
import { standsItsGround } from "../morale/breaking.ts";
import { resolveFight } from "../melee/fight.ts";
import { fightOf } from "../melee/combats.ts";
import { hindrances, none } from "../action.ts";
import type { HeroicPlay } from "../state.ts";
import { opponentOf } from "../sides.ts";

/** H4: the winner of the roll-off picks a hero to act, and then the sides alternate. */
export function* takeNextCall(play: HeroicPlay): Procedure {
  const { calls, picker, phase } = play.battle.turn;
  const own = calls.filter((id) => play.figure(id).side === picker);
  const waiting = own.length > 0 ? own : calls;
  const [first] = waiting;
  if (first === undefined) return;

  const { side } = play.figure(first);
  const hero = yield* choose({
    side,
    prompt: phrase("heroic.ask.nextHero"),
    options: waiting.map((id) => ({
      id,
      label: phrase("heroic.option.hero", { figure: { figure: id } }),
      figures: [id],
    })),
    suggested: first,
  });
  play.setTurn({ calls: calls.filter((id) => id !== hero), picker: opponentOf(play.battle, side) });
  yield* phase === "fight" ? heroicCombat(play, hero) : lead(play, hero);
}

/** A heroic move or shot, which is lost if the hero has been charged or stopped in the meantime. */
function* lead(play: HeroicPlay, id: FigureId): Procedure {
  const hero = play.figure(id);
  const hasMoved = play.battle.turn.phase === "move" && hero.condition.stopped;
  if (!isOnTable(hero) || hasMoved || !none(hindrances(play.battle, hero))) {
    play.tell("heroicLost", { figure: id, rule: "H5" });
  } else if (yield* standsItsGround(play, id)) {
    play.setTurn({ heroic: { hero: id, party: partyOf(play.battle, hero).map((figure) => figure.id) } });
  }
}

/** If every enemy in the fight dies, the hero and its friends in it move again and may fight again, once a turn. */
function* heroicCombat(play: HeroicPlay, id: FigureId): Procedure {
  const fight = fightOf(play.battle.turn.pairs, id);
  if (!fight || play.figure(id).condition.surged) {
    play.tell("heroicLost", { figure: id, rule: "H5" });
    return;
  }
  yield* resolveFight(play, fight, id);
  const survivors = fight.map((each) => play.figure(each)).filter(isOnTable);
  if (survivors.some(({ side }) => side !== play.figure(id).side) || !isOnTable(play.figure(id))) return;

  const party = survivors.filter(({ condition }) => !condition.surged).map((figure) => figure.id);
  for (const each of party) play.setCondition(each, { ...FRESH_MOVE, fought: false, surged: true });
  play.setTurn({ heroic: { hero: id, party } });
  play.tell("surgesOn", { figure: id, rule: "H5" });
}

/** The hero's move is over, and so is that of each friend who followed. Those who stayed may move later. */
export function endHeroicAction(play: HeroicPlay): void {
  const { heroic, phase } = play.battle.turn;
  for (const id of heroic && phase === "move" ? heroic.party : []) {
    if (id === heroic?.hero || play.figure(id).condition.start) play.setCondition(id, { stopped: true });
  }
  play.setTurn({ heroic: null });
}
