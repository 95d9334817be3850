/** The moments of a command that are worth showing and hearing. */
import { type Figure, type FigureId, isLost } from "../../rules/battle/figure.ts";
import { areEnemies, findFigure } from "../../rules/battle/forces.ts";
import { isHiddenFrom, linesKnownTo } from "../../rules/battle/knowledge.ts";
import { gap } from "../../rules/geometry/base.ts";
import type { Entry, Journal } from "../../rules/journal/journal.ts";
import type { BattleView } from "../battle-view.ts";
import type { Session } from "../session/session.ts";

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

/** Calls back with what each new command of the battle in view brings. Returns a function that unsubscribes. */
export function watchHappenings(
  session: Session,
  listener: (happenings: readonly Happening[]) => void,
): () => void {
  const now = (): { journal: Journal | undefined; count: number } => {
    const journal = session.seat?.journal;
    return { journal, count: journal?.entries.length ?? 0 };
  };
  let seen = now();
  return session.host.watch(() => {
    const [{ view }, before] = [session, seen];
    seen = now();
    const fresh =
      seen.journal && seen.journal === before.journal ? seen.journal.entries.slice(before.count) : [];
    const happenings = view ? fresh.flatMap((entry) => happeningsIn(view, entry)) : [];
    if (happenings.length > 0) listener(happenings);
  });
}
