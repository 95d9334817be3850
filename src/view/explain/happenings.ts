/** The moments of a command that are worth showing and hearing. */
import { type Figure, type FigureId, isLost } from "../../rules/battle/figure.ts";
import { areEnemies, findFigure } from "../../rules/battle/forces.ts";
import { isHiddenFrom } from "../../rules/battle/knowledge.ts";
import { gap } from "../../rules/geometry/base.ts";
import type { BattleView } from "../battle-view.ts";
import { type Line, meaningOf, meaningsOf } from "../meanings.ts";

export type Happening =
  | { readonly kind: "missile" | "blow"; readonly figure: Figure; readonly target: Figure }
  | { readonly kind: "loss" | "result"; readonly figure: Figure; readonly word: string };

/** Returns the figure, unless it is hidden from this user. */
export function seenIn({ battle, sides }: BattleView, id: FigureId | undefined): Figure | undefined {
  const figure = id === undefined ? undefined : findFigure(battle, id);
  return figure && !isHiddenFrom(battle, sides, figure) ? figure : undefined;
}

export function happeningsIn(view: BattleView, lines: readonly Line[]): Happening[] {
  const meanings = meaningsOf(view.game);
  const attacks = new Map<string, Happening>();
  const results = new Map<FigureId, Happening>();
  let isFight = false;
  for (const line of lines) {
    const [figure, target] = [seenIn(view, line.figure), seenIn(view, line.target)];
    const { part, floats, weight, shot, failure } = meaningOf(meanings, line);
    if (part) isFight = part === "fight";
    if (figure && line.type === "told" && floats) {
      const kind = weight === "loss" && isLost(figure) ? "loss" : "result";
      results.set(figure.id, { kind, figure, word: `float.${line.note}` });
    }
    if (line.type !== "rolled" || !figure || !target || !areEnemies(view.battle, figure, target)) continue;
    // The loser of a fight may be far away by now.
    const flies = shot ?? (!isFight && gap(figure, target) > figure.base);
    const pair = `${figure.id} ${target.id}`;
    if (!attacks.has(pair)) attacks.set(pair, { kind: flies ? "missile" : "blow", figure, target });
    if (failure && !results.has(target.id))
      results.set(target.id, { kind: "result", figure: target, word: `outcome.${line.outcome ?? ""}` });
  }
  return [...attacks.values(), ...results.values()];
}
