/** One fight, from the duel to the last strike. */
import { type FigureId, isOnTable } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { movedTo } from "../../../../rules/geometry/base.ts";
import { hasRoom } from "../../../../rules/geometry/passage.ts";
import { againstWall } from "../../../../rules/geometry/snap.ts";
import { landingOver } from "../../../../rules/geometry/way-over.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { basesAlong } from "../../../../rules/things/obstacles.ts";
import { pointsLeft } from "../heroes/points.ts";
import { isRider } from "../kit.ts";
import { defendsAgainst, sectionsOf, wayHeldBy } from "../movement/barriers.ts";
import { fall } from "../movement/falling.ts";
import { slide } from "../movement/slide.ts";
import { inOrder } from "../sides.ts";
import { traitOf } from "../specials.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { backAway, dropBehind } from "./backing-away.ts";
import { spendMight } from "./bidding.ts";
import { rollDuel, winnerOf } from "./duel.ts";
import { duellistOf, type Fighter, fightersOf } from "./fighters.ts";
import { type StrikeTarget, strikeTargetsOn, strike } from "./strikes.ts";
import type { Fight } from "./combats.ts";

/** H30, H34: attackers who are all across the barrier fight its defender one at a time. */
export function boutsOf(battle: HeroicBattle, fight: Fight): Fight[] {
  const [alone, ...many] = fight;
  const defends = many.every((id) => defendsAgainst(battle, figureOf(battle, alone), figureOf(battle, id)));
  return defends ? many.map((id) => [alone, id]) : [fight];
}

/** The two sides of a bout, the one that `id` is on first. */
export function sidesOf(battle: HeroicBattle, [alone, ...many]: Fight, id: FigureId): [Fighter[], Fighter[]] {
  const [one, others] = [fightersOf(battle, [alone], many), fightersOf(battle, many, [alone])];
  return id === alone ? [one, others] : [others, one];
}

/** H29: riders knock down the foot that they charged, unless it is strong enough to stand. */
export function isKnockedDown(
  battle: HeroicBattle,
  { figure, encounter }: Fighter,
  winners: readonly Fighter[],
): boolean {
  if (isRider(battle, figure) || !winners.some(({ ridesDown }) => ridesDown)) return false;
  return traitOf(battle, figure, "strength", encounter) < battle.tables.riders.standsFirm;
}

/**
 * Resolves a fight. If it has several bouts, `leading` fights first. With `asks`, the side with the initiative
 * picks each next bout (H22).
 */
export function* resolveFight(play: HeroicPlay, fight: Fight, leading?: FigureId, asks = true): Procedure {
  let waiting = boutsOf(play.battle, fight);
  for (let [first] = waiting; first; [first] = waiting) {
    const named = waiting.find((bout) => bout[1] === leading);
    const bout =
      named ?? (asks && waiting.length > 1 ? yield* pickBout(play.battle, waiting) : undefined) ?? first;
    yield* resolveBout(play, bout);
    waiting = waiting.filter((each) => each !== bout && each.every((id) => isOnTable(play.figure(id))));
  }
  for (const id of fight) play.setCondition(id, { fought: true });
}

function* pickBout(battle: HeroicBattle, bouts: readonly Fight[]): Procedure<Fight | undefined> {
  const options = bouts.map(([, id = ""]) => ({
    id,
    label: phrase("heroic.option.hero", { figure: { figure: id } }),
    figures: [id],
  }));
  const prompt = phrase("heroic.ask.nextBout", { figure: { figure: bouts[0]?.[0] ?? "" } });
  const answer = yield* choose({
    side: inOrder(battle)[0],
    prompt,
    options,
    suggested: options[0]?.id ?? "",
  });
  return bouts.find(([, id]) => id === answer);
}

function* resolveBout(play: HeroicPlay, bout: Fight): Procedure {
  const { battle } = play;
  const leading = bout.find((id) => play.figure(id).side === battle.turn.initiative) ?? bout[0];
  const [first, second] = sidesOf(battle, bout, leading);
  const names = (fighters: readonly Fighter[]): { figure: FigureId }[] =>
    fighters.map(({ figure }) => ({ figure: figure.id }));
  play.tell("fightBegins", { values: { own: names(first), foes: names(second) }, rule: "H24" });
  for (const { figure, supporters } of [...first, ...second]) {
    for (const id of supporters) {
      play.setCondition(id, { fought: true });
      play.tell("supports", { figure: id, target: figure.id, rule: "H28" });
    }
  }

  const hasMight = (figure: HeroicFigure): boolean => pointsLeft(figure, "might") > 0;
  const rolled = yield* rollDuel(duellistOf(battle, first, hasMight), duellistOf(battle, second, hasMight));
  const side = yield* winnerOf(yield* spendMight(play, rolled));
  const [winners, losers] = side === rolled[0].side ? [first, second] : [second, first];
  play.tell("winsDuel", { values: { winners: names(winners) }, rule: "H24" });

  const targets: StrikeTarget[] = [];
  for (const loser of losers) targets.push(...(yield* giveGround(play, battle, loser, winners)));
  for (const { figure } of winners.filter((winner) => winner.figure.condition.prone)) {
    play.setCondition(figure.id, { prone: false });
    play.tell("getsUp", { figure: figure.id, rule: "H27" });
  }
  yield* strike(play, winners, targets);

  // H31: even a winning attacker backs away from a defender that lives.
  const defenders = losers.filter(({ sheltered }) => sheltered).map(({ figure }) => figure);
  const [defender] = defenders;
  if (!defender) return;
  for (const { figure } of winners) {
    if (defenders.some(({ id }) => isOnTable(play.figure(id)))) backAway(play, figure.id, "H31");
    else yield* offerCrossing(play, figure, defender);
  }
}

/** H12, H27, H29, H31: a defender keeps its place; any other loser backs away, is driven over an edge, or is trapped. */
function* giveGround(
  play: HeroicPlay,
  began: HeroicBattle,
  loser: Fighter,
  winners: readonly Fighter[],
): Procedure<StrikeTarget[]> {
  const { id } = loser.figure;
  const trapped = !loser.sheltered && !backAway(play, id, "H27");
  const over = trapped && dropBehind(play.battle, play.figure(id));
  if (over) {
    slide(play, id, over.path);
    play.tell("drivenOver", { figure: id, path: over.path, rule: "H12" });
    yield* fall(play, id, over.drop);
    return [];
  }
  if (trapped) play.tell("trapped", { figure: id, rule: "H27" });
  if (isKnockedDown(began, loser, winners)) {
    play.setCondition(id, { prone: true });
    play.tell("riddenDown", { figure: id, rule: "H29" });
  }
  return strikeTargetsOn(began, loser, trapped || play.figure(id).condition.prone);
}

/** H33: the attacker may take the place of a slain defender, if there is room for its base. */
function* offerCrossing(play: HeroicPlay, attacker: HeroicFigure, defender: HeroicFigure): Procedure {
  const { battle } = play;
  const wall = sectionsOf(battle, defender)[0]?.wall ?? wayHeldBy(battle, defender, attacker);
  if (!wall) return;
  const across = [againstWall(attacker, wall, defender.at), defender.at, landingOver(attacker, wall)]
    .map((at) => movedTo(attacker, at))
    .find((there) => hasRoom(battle.table, there, basesAlong(battle, attacker, [there.at])));
  if (!across) return;

  const answer = yield* choose({
    figure: attacker.id,
    side: attacker.side,
    prompt: phrase("heroic.ask.cross", { figure: { figure: attacker.id } }),
    options: [
      { id: "cross", label: phrase("heroic.option.cross"), figures: [attacker.id] },
      { id: "stay", label: phrase("heroic.option.stay"), figures: [attacker.id] },
    ],
    suggested: "cross",
  });
  if (answer === "stay") return;
  const path = [attacker.at, across.at];
  slide(play, attacker.id, path);
  play.tell("takesBarrier", { figure: attacker.id, path, rule: "H33" });
}
