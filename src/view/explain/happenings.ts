/** The moments of a command that are worth showing and hearing. */
import { type Figure, type FigureId, isLost } from "../../rules/battle/figure.ts";
import { areEnemies, findFigure } from "../../rules/battle/forces.ts";
import { isHiddenFrom, linesKnownTo } from "../../rules/battle/knowledge.ts";
import { gap } from "../../rules/geometry/base.ts";
import type { Entry, Journal } from "../../rules/journal/journal.ts";
import type { BattleView } from "../battle-view.ts";
import type { Hand } from "../hand/hand.ts";

export type Happening =
  | { readonly kind: "shot" | "blow"; readonly figure: Figure; readonly target: Figure }
  | { readonly kind: "fall"; readonly figure: Figure; readonly word: string }
  | { readonly kind: "result"; readonly figure: Figure; readonly word: string };

/** The notes that float up from a figure, each as `float.<note>`. */
const FLOATS = ["killed", "slain", "stunned", "losesWound", "runsAway"];
const FAILURES = ["miss", "wide", "noWound", "parried", "saved"];

export function happeningsIn({ battle, sides }: BattleView, { events }: Entry): Happening[] {
  const seen = (id = ""): Figure | undefined => {
    const figure = findFigure(battle, id);
    return figure && !isHiddenFrom(battle, sides, figure) ? figure : undefined;
  };
  const attacks = new Map<string, Happening>();
  const results = new Map<FigureId, Happening>();
  for (const line of linesKnownTo(battle, sides, events)) {
    const [figure, target] = [seen(line.figure), seen(line.target)];
    if (figure && line.type === "told" && FLOATS.includes(line.note))
      results.set(figure.id, {
        kind: isLost(figure) ? "fall" : "result",
        figure,
        word: `float.${line.note}`,
      });
    if (line.type !== "rolled" || !figure || !target || !areEnemies(battle, figure, target)) continue;
    attacks.set(`${figure.id} ${target.id}`, {
      kind: gap(figure, target) > figure.base ? "shot" : "blow",
      figure,
      target,
    });
    if (FAILURES.includes(line.outcome ?? "") && !results.has(target.id))
      results.set(target.id, { kind: "result", figure: target, word: `outcome.${line.outcome ?? ""}` });
  }
  return [...attacks.values(), ...results.values()];
}

/** Calls back with what each new command of the battle in view brings. Gives how to stop. */
export function watchHappenings(
  hand: Hand,
  listener: (happenings: readonly Happening[]) => void,
): () => void {
  let seen: { journal: Journal | undefined; count: number } = {
    journal: hand.host.seat?.journal,
    count: hand.host.seat?.journal.entries.length ?? 0,
  };
  return hand.watch((change) => {
    if (change !== "battle") return;
    const [{ view }, journal] = [hand, hand.host.seat?.journal];
    const fresh = journal && journal === seen.journal ? journal.entries.slice(seen.count) : [];
    seen = { journal, count: journal?.entries.length ?? 0 };
    const happenings = view ? fresh.flatMap((entry) => happeningsIn(view, entry)) : [];
    if (happenings.length > 0) listener(happenings);
  });
}
