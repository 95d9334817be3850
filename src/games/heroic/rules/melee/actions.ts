/** What the players decide in the fight phase. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { bearerOf } from "../../../../rules/battle/forces.ts";
import { impossible } from "../../../../rules/commands/refusal.ts";
import type { FigureAction, TurnAction } from "../../../../rules/ruleset/ruleset.ts";
import type { Option } from "../../../../rules/dice/question.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { foesOf } from "../status.ts";
import { outOfTurn } from "../action.ts";
import type { Heroic, HeroicBattle, HeroicFigure } from "../state.ts";
import { activity } from "../sides.ts";
import { resolveFight } from "./fight.ts";
import { forecastFight } from "./forecast.ts";
import { fightOf, fightsIn, opponentsIn, type Pairs, splitCombats } from "./combats.ts";

const isFighting = (battle: HeroicBattle): boolean => activity(battle) === "fight";

export const fightTheRest: TurnAction<Heroic> = {
  id: "fightTheRest",
  rule: "H22",
  suits: isFighting,
  *perform(play) {
    // A fight leaves the others as they were. Those that it frees to fight again are paired when all are over.
    while (play.battle.turn.pairs.length > 0) {
      for (const fight of fightsIn(play.battle.turn.pairs))
        yield* resolveFight(play, fight, undefined, false);
      play.setTurn({ pairs: splitCombats(play.battle, []) });
    }
  },
};

/** H22: the side with the initiative picks the order. */
export const pickFight: TurnAction<Heroic> = {
  id: "pickFight",
  rule: "H22",
  suits: (battle) => isFighting(battle) && fightsIn(battle.turn.pairs).length > 1,
  options: ({ turn }) =>
    fightsIn(turn.pairs).map(([alone, ...many]) => ({
      id: alone,
      label: phrase("heroic.option.fight", {
        figure: { figure: alone },
        foes: many.map((figure) => ({ figure })),
      }),
      figures: [alone, ...many],
    })),
  perform(play, option = "") {
    const picked = fightOf(play.battle.turn.pairs, option);
    return picked && resolveFight(play, picked);
  },
};

/** H22: the same choice, made on the table. */
export const fightFoe: FigureAction<Heroic> = {
  id: "fightFoe",
  rule: "H22",
  target: "enemy",
  confirmed: true,
  suits: (battle, { id }) => isFighting(battle) && fightOf(battle.turn.pairs, id) !== undefined,
  *objections(battle, { figure, target }) {
    if (target && !opponentsIn(battle.turn.pairs, figure.id).includes(bearerOf(battle, target).id))
      yield impossible("notItsFight", { figure: { figure: figure.id }, target: { figure: target.id } });
    yield* outOfTurn(battle, figure, "fight");
  },
  forecast(battle, { figure, target }) {
    const fight = fightOf(battle.turn.pairs, figure.id);
    return fight ? forecastFight(battle, fight, figure.id, target?.id) : { facts: [], odds: [] };
  },
  perform(play, { figure, target }) {
    const fight = fightOf(play.battle.turn.pairs, figure.id);
    return fight && resolveFight(play, fight, fight[0] === figure.id ? target?.id : figure.id);
  },
};

/** The other ways to split a multiple combat that pair this figure with a foe that it touches. */
function otherSplits(battle: HeroicBattle, figure: HeroicFigure): (Option & { pairs: Pairs })[] {
  const now = battle.turn.pairs;
  const outline = (pairs: Pairs): string =>
    pairs
      .map((pair) => pair.toSorted().join())
      .sort()
      .join(" ");
  const splits = new Map<string, Option & { pairs: Pairs }>();
  for (const { id: foe } of foesOf(battle, figure)) {
    const offer = (id: string, label: Option["label"], leaving: readonly FigureId[]): void => {
      const kept = now.filter((pair) => !pair.some((each) => leaving.includes(each)));
      const pairs = splitCombats(battle, [[figure.id, foe], ...kept]);
      const isNew = outline(pairs) !== outline(now) && !splits.has(outline(pairs));
      if (isNew && opponentsIn(pairs, figure.id).includes(foe))
        splits.set(outline(pairs), { id, label, figures: fightOf(pairs, foe), pairs });
    };
    const values = { target: { figure: foe } };
    offer(`face:${foe}`, phrase("heroic.option.face", values), [figure.id]);
    offer(`draw:${foe}`, phrase("heroic.option.draw", values), [foe]);
    offer(`single:${foe}`, phrase("heroic.option.single", values), [figure.id, foe]);
  }
  return [...splits.values()];
}

/** H23: the side with the initiative settles any choice. */
export const changeSplit: FigureAction<Heroic> = {
  id: "changeSplit",
  rule: "H23",
  suits: (battle, figure) => isFighting(battle) && otherSplits(battle, figure).length > 0,
  options: (battle, figure) => otherSplits(battle, figure).map(({ pairs, ...option }) => option),
  objections: (battle, { figure }) => outOfTurn(battle, figure, "fight"),
  perform(play, { figure, option }) {
    play.setTurn({ pairs: otherSplits(play.battle, figure).find(({ id }) => id === option)?.pairs });
    const foes = opponentsIn(play.battle.turn.pairs, figure.id).map((id) => ({ figure: id }));
    play.tell("splitChanged", { figure: figure.id, values: { foes }, rule: "H23" });
    return undefined;
  },
};
