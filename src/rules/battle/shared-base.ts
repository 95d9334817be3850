/** What figures that share a base do together, and how a rider parts from its mount. */
import { toward } from "../geometry/point.ts";
import type { Figure, FigureId } from "./figure.ts";
import { enemiesInContact, figureOf } from "./forces.ts";
import { Play } from "../commands/play.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import type { Battle } from "./battle.ts";

export function setHidden(play: Play, { id, joinedTo }: Figure, hidden: boolean): void {
  const bearer = joinedTo ?? id;
  for (const each of play.battle.figures)
    if (each.id === bearer || each.joinedTo === bearer) play.setFigure(each.id, { hidden });
}

/** A hidden figure appears, with whatever shares its base. */
export function reveal(play: Play, id: FigureId, rule?: string): void {
  const figure = play.figure(id);
  if (!figure.hidden) return;
  setHidden(play, figure, false);
  play.tell("appears", { figure: id, rule });
}

/** The battle once a figure has appeared. A forecast needs it, since only then do the figure's rules reach others. */
export function withRevealed<R extends RulesetTypes>(battle: Battle<R>, id: FigureId): Battle<R> {
  if (!figureOf(battle, id).hidden) return battle;
  const trial = new Play(battle);
  reveal(trial, id);
  return trial.battle;
}

/** A rider that has lost its mount is left on its own base, within the old one and still touching its foe. */
export function setOnFoot(
  play: Play,
  id: FigureId,
  foe: Figure | undefined = enemiesInContact(play.battle, play.figure(id))[0],
): void {
  const { at, base, ownBase } = play.figure(id);
  play.setFigure(id, { base: ownBase, at: foe ? toward(at, foe.at, (base - ownBase) / 2) : at });
}
