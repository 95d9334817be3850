import { Opponent } from "../../opponent/opponent.ts";
import { reasonFor } from "../../opponent/reasons.ts";
import type { Squad } from "../../rules/battle/battle.ts";
import { figureOf } from "../../rules/battle/forces.ts";
import { actorsOf } from "../../rules/commands/admission.ts";
import { seededPick } from "../../rules/dice/seeded.ts";
import { Journal } from "../../rules/journal/journal.ts";
import { phrase } from "../../rules/phrase.ts";
import type { Session } from "../session/session.ts";

/** Shows what the computer would do next with this user's squads, and offers to do it. It uses no hidden information. */
export function giveHint(session: Session): void {
  const { seat } = session.host;
  if (!seat) return;
  const { journal, sender } = seat;
  const isOwn = ({ id, computer }: Squad): boolean => !computer && (sender.gm || sender.squads.includes(id));
  const squads = journal.battle.squads.map((squad) => ({
    ...squad,
    computer: isOwn(squad),
    level: "normal" as const,
  }));
  const command = new Opponent(
    session.host.games.get(journal.ruleset.id),
    new Journal(journal.ruleset, { ...journal.battle, squads }),
    {
      pick: seededPick(0),
    },
  ).next();
  const [figure] = command ? actorsOf(command) : [];
  if (!command || figure === undefined) {
    session.notices.show(phrase("hint.nothing"));
    return;
  }
  session.selection.set([figure]);
  session.host.bringIntoView([figureOf(journal.battle, figure).at]);
  session.notices.show(reasonFor(command) ?? phrase("hint.plain", { figure: { figure } }), [
    { label: phrase("hint.take"), command },
  ]);
}
