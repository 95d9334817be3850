/** The facts about a figure, its foe and their attack. */
import { type Figure, isInPlay } from "../battle/figure.ts";
import { bearerOf, enemiesInContact, enemiesOutward, figureOf, joinedTo, squadOf } from "../battle/forces.ts";
import { isHiddenFrom } from "../battle/knowledge.ts";
import { gap } from "../geometry/base.ts";
import { elevationAt } from "../geometry/elevation.ts";
import { areasAt } from "../geometry/ground.ts";
import { type Cm, within } from "../geometry/point.ts";
import { isIn, placeOf } from "../victory/aims.ts";
import type { FigureFact, State } from "./condition.ts";
import type { Situation } from "./situation.ts";

/** A smaller difference in height is level ground. */
const HIGHER: Cm = 1;

/** A fact about a foe is false where there is none. */
export function isFigureFactSo(situation: Situation, figure: Figure, fact: FigureFact): boolean {
  const { battle, ruleset, attack, bearer = figure } = situation;
  if (fact.kind === "attack")
    return [attack?.how, attack?.arm, attack?.arm === "gun" && "firearm"].includes(fact.how);
  if (fact.kind === "weapon") return attack?.weapons.includes(fact.item) ?? false;

  const foe = (): Figure | undefined =>
    situation.foe ??
    enemiesOutward(battle, figure, (enemy) => !isHiddenFrom(battle, [figure.side], enemy)).next().value;
  const subject =
    fact.kind === "near" || fact.subject === "foe" ? foe() : fact.subject === "bearer" ? bearer : figure;
  if (!subject) return false;
  switch (fact.kind) {
    case "is":
      return isInState(situation, subject, fact.state);
    case "tagged":
      return subject.tags.includes(fact.tag);
    case "carries":
      return ruleset?.figureFacts?.carried(subject).includes(fact.item) ?? false;
    case "ground":
      return areasAt(battle.table, subject.at).some(({ look }) => look === fact.look);
    case "inPlace": {
      const place = placeOf(battle, fact.place);
      return place !== undefined && isIn(place, subject);
    }
    case "higher": {
      const other = fact.subject === "foe" ? figure : foe();
      if (!other) return false;
      return within(HIGHER, elevationAt(battle.table, subject.at) - elevationAt(battle.table, other.at));
    }
    case "near":
      return within(gap(bearerOf(battle, figure), bearerOf(battle, subject)), fact.within);
  }
}

function isInState({ battle, ruleset }: Situation, figure: Figure, state: State): boolean {
  switch (state) {
    case "mounted":
      return joinedTo(battle, figure).some(({ kind }) => kind === "mount");
    case "engaged":
      return enemiesInContact(battle, bearerOf(battle, figure)).length > 0;
    case "inCover":
      return areasAt(battle.table, figure.at).some(({ cover }) => cover !== "none");
    case "leader":
      return figure.kind === "leader";
    case "led": {
      const { leader } = squadOf(battle, figure.squad);
      return leader !== null && isInPlay(figureOf(battle, leader));
    }
    default:
      return ruleset?.figureFacts?.[state](battle, figure) ?? false;
  }
}
