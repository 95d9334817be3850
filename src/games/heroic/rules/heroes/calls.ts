/** H4, H5: calling heroic actions at the start of a phase. */
import { type FigureId, isOnTable, type SideId } from "../../../../rules/battle/figure.ts";
import { enemiesWithin, figureOf } from "../../../../rules/battle/forces.ts";
import { reveal } from "../../../../rules/battle/shared-base.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { type Cm, within } from "../../../../rules/geometry/point.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { hindrances, none } from "../action.ts";
import { rollOff } from "../initiative.ts";
import { isHero, moveOf, powersOf } from "../kit.ts";
import { isHostile } from "../magic/effects.ts";
import { isUnder } from "../magic/spells.ts";
import { fightOf } from "../melee/combats.ts";
import { hasAShot } from "../shooting/actions.ts";
import { inOrder, opponentOf } from "../sides.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { friendsWithin } from "../status.ts";
import { pointsLeft, pointsOf } from "./points.ts";

/** Enemies beyond this range are ignored in deciding whether to offer a heroic action. */
const ENEMY_RANGE: Cm = 120;

/** The hero, and the friends near enough to join its move or its shooting. */
export function partyOf(battle: HeroicBattle, hero: HeroicFigure): HeroicFigure[] {
  return [hero, ...friendsWithin(battle, hero, battle.tables.heroics.reach)];
}

/** The sides take turns to name a hero, the one without the initiative first, until both have passed. */
export function* callHeroics(play: HeroicPlay): Procedure {
  let [, side] = inOrder(play.battle);
  for (let passes = 0; passes < 2; side = opponentOf(play.battle, side)) {
    const hero = yield* nameHero(play.battle, side);
    passes = hero === undefined ? passes + 1 : 0;
    if (hero === undefined) continue;
    const action = phrase(`heroic.call.${play.battle.turn.phase}`);
    reveal(play, hero);
    play.tell("callsHeroic", { figure: hero, values: { action }, rule: "H5" });
    pointsOf(play, hero).spend("might", play.battle.tables.heroics.cost);
    play.setTurn({ calls: [...play.battle.turn.calls, hero] });
  }
  const [one, other] = new Set(play.battle.turn.calls.map((id) => play.figure(id).side));
  const picker =
    other === undefined ? one : yield* rollOff(play.battle, { reason: "heroicOrder", rule: "H4" });
  play.setTurn({ picker });
}

function* nameHero(battle: HeroicBattle, side: SideId): Procedure<FigureId | undefined> {
  const heroes = battle.figures.filter(
    (figure) => figure.side === side && mayCall(battle, figure) && isWorthCalling(battle, figure),
  );
  const answer = yield* choose({
    side,
    prompt: phrase(`heroic.ask.call.${battle.turn.phase}`, {
      cost: battle.tables.heroics.cost,
      reach: battle.tables.heroics.reach,
    }),
    options: [
      { id: "pass", label: phrase("heroic.option.noCall") },
      ...heroes.map((hero) => ({
        id: `call:${hero.id}`,
        label: phrase("heroic.option.useMight", {
          figure: { figure: hero.id },
          left: pointsLeft(hero, "might"),
        }),
        figures: [hero.id],
      })),
    ],
    suggested: "pass",
  });
  return heroes.find(({ id }) => `call:${id}` === answer)?.id;
}

function mayCall(battle: HeroicBattle, hero: HeroicFigure): boolean {
  const { phase, calls, pairs } = battle.turn;
  if (!isHero(hero) || !isOnTable(hero) || calls.includes(hero.id)) return false;
  if (pointsLeft(hero, "might") < battle.tables.heroics.cost) return false;
  if (phase !== "fight") return none(hindrances(battle, hero));
  return fightOf(pairs, hero.id) !== undefined && !isUnder(hero, "hold") && !hero.condition.dazed;
}

/** A move or a shot is offered only when going first could matter, so that most phases begin with no question. */
function isWorthCalling(battle: HeroicBattle, hero: HeroicFigure): boolean {
  const { phase, calls, initiative } = battle.turn;
  if (phase === "fight" || !battle.tables.heroics.skipsPointless) return true;
  const answers = calls.some((id) => figureOf(battle, id).side !== hero.side);
  if (hero.side === initiative && !answers) return false;
  const enemies = enemiesWithin(battle, hero, ENEMY_RANGE).filter(({ hidden }) => !hidden);

  const party = partyOf(battle, hero);
  if (phase === "shoot")
    return [party, enemies].every((figures) => figures.some((figure) => hasAShot(battle, figure)));
  const longest = (figures: readonly HeroicFigure[]): Cm =>
    Math.max(...figures.map((figure) => threatRangeOf(battle, figure)));
  const meeting = longest(party) + longest(enemies);
  return answers || party.some((friend) => enemies.some((enemy) => within(gap(friend, enemy), meeting)));
}

/** A figure's threat range in the move phase: its move, plus its control zone or the range of its powers. */
function threatRangeOf(battle: HeroicBattle, figure: HeroicFigure): Cm {
  const powers = pointsLeft(figure, "will") > 0 ? powersOf(battle, figure).filter(isHostile) : [];
  return moveOf(battle, figure) + Math.max(battle.tables.movement.zone, ...powers.map(({ range }) => range));
}
