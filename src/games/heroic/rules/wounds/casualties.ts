/** What becomes of a figure that is hit. */
import { type FigureId, isInPlay } from "../../../../rules/battle/figure.ts";
import { joinedTo } from "../../../../rules/battle/forces.ts";
import { reveal, setOnFoot } from "../../../../rules/battle/shared-base.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import type { Encounter } from "../../../../rules/special/in-force.ts";
import { withRulesNamed } from "../../../../rules/special/naming.ts";
import { specials } from "../specials.ts";
import { foesOf } from "../status.ts";
import { defenceOf, woundsLeft } from "../kit.ts";
import { attempt } from "../heroes/might.ts";
import { pointsLeft, type HeroPoints, pointsOf, pointsWith } from "../heroes/points.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { type Blow, scoresToWound, type Toughness, wounds } from "./wound.ts";

export function toughnessOf(battle: HeroicBattle, figure: HeroicFigure): Toughness {
  return { defence: defenceOf(battle, figure), wounds: woundsLeft(figure), fate: pointsLeft(figure, "fate") };
}

export type AimedBlow = Blow & { readonly defence: number };

/** A blow with the victim's Defence against it, and the names of the rules that change that. */
export function aimedAt(
  battle: HeroicBattle,
  victim: HeroicFigure,
  blow: Blow,
  encounter?: Encounter,
): AimedBlow {
  return {
    ...blow,
    defence: defenceOf(battle, victim, encounter),
    modifiers: withRulesNamed(
      blow.modifiers ?? [],
      specials.traitModifiers(battle, victim, ["defence"], encounter),
    ),
  };
}

/** H20, H21: at no Wounds left a figure is a casualty, and leaves at once. */
export function* hit(play: HeroicPlay, id: FigureId, given: Blow, by: HeroPoints = pointsWith()): Procedure {
  if (!isInPlay(play.figure(id))) return;
  reveal(play, id);
  const { tables } = play.battle;
  const { defence: known } = given;
  const blow =
    known === undefined ? aimedAt(play.battle, play.figure(id), given) : { ...given, defence: known };
  const { defence } = blow;
  if (scoresToWound(blow.strength, defence, tables).length === 0) {
    const names = blow.modifiers?.flatMap(({ name }) => name ?? []) ?? [];
    if (names.length > 0) play.tell("rulesCount", { figure: id, values: { names } });
    play.tell("tooTough", { figure: id, rule: "H20" });
  }
  if (!(yield* wounds(blow, by, { defence, hero: pointsOf(play, id) }, tables))) return;

  play.setCondition(id, { woundsLost: play.figure(id).condition.woundsLost + 1 });
  const victim = play.figure(id);
  if (woundsLeft(victim) > 0) {
    play.tell("losesWound", { figure: id, values: { left: woundsLeft(victim) }, rule: "H21" });
    return;
  }
  play.tell("slain", { figure: id, rule: "H21" });
  remove(play, id);
  if (victim.kind === "mount" && victim.joinedTo !== null) yield* unhorse(play, victim.joinedTo);
}

/** Takes a casualty off. Its mount bolts. */
export function remove(play: HeroicPlay, id: FigureId): void {
  for (const mount of joinedTo(play.battle, play.figure(id))) play.setFigure(mount.id, { presence: "gone" });
  play.setFigure(id, { presence: "casualty", joinedTo: null });
}

/** A casualty that the GM brings back has one Wound to lose. */
export function reviveRestored(play: HeroicPlay): void {
  for (const figure of play.changedFigures()) {
    if (isInPlay(figure) && woundsLeft(figure) === 0)
      play.setCondition(figure.id, { woundsLost: figure.profile.wounds - 1 });
  }
}

/** H29: the rider of a slain mount. */
function* unhorse(play: HeroicPlay, id: FigureId): Procedure {
  setOnFoot(play, id, foesOf(play.battle, play.figure(id))[0]);

  const { landsDazed, landsUnharmed, thrownStrength } = play.battle.tables.riders;
  const landing = yield* attempt(pointsOf(play, id), {
    reason: "thrownRider",
    rule: "H29",
    read: (total) => (total >= landsUnharmed ? "landsWell" : total >= landsDazed ? "dazed" : "fallsHard"),
  });
  if (landing === "dazed") play.setCondition(id, { dazed: true });
  if (landing === "fallsHard") {
    play.setCondition(id, { prone: true });
    yield* hit(play, id, { strength: thrownStrength });
  }
}
