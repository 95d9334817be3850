/** A squad that is already on the table: its name, its side, and its figures' names and tags. */
import type { Squad } from "../../../rules/battle/battle.ts";
import { squadIn } from "../../../rules/battle/figure-index.ts";
import { isOnTable, type SideId, type SquadId, type Troop } from "../../../rules/battle/figure.ts";
import { baseOf } from "../../../rules/battle/muster.ts";
import { withNewcomer } from "../../../rules/battle/newcomer.ts";
import { Crowd, freeGroundNear } from "../../../rules/geometry/formation.ts";
import type { Journal } from "../../../rules/journal/journal.ts";
import { nameableIn } from "../../forms/aims.ts";
import type { Session } from "../../session/session.ts";
import { boxed, entered, Fields, inLine, labelled, type Part } from "../../html/fields.ts";
import type { Reaction } from "../../html/live.ts";
import type { Words } from "../../language/words.ts";
import { randomId } from "../../ids.ts";

export function squadFields(words: Words, { battle, ruleset }: Journal, squad: Squad): Part {
  const fields = new Fields(words, "setBattle", battle);
  const troops = Object.values(ruleset.troops(battle.tables)).map((value) => ({
    value,
    label: words.name(value.name),
  }));
  return boxed(
    words.name(squad.name),
    labelled(
      fields.of("squads", battle.squads.indexOf(squad)).text("name", words.text("setUp.name")),
      battle.stage === "setUp" &&
        new Fields(words, "moveSquad", squad).choice(
          "side",
          words.text("setUp.side"),
          nameableIn(words, battle).sides,
        ),
    ),
    squadIn(battle.figures, squad.id)
      .filter(({ joinedTo }) => joinedTo === null)
      .map((figure) => {
        const named = new Fields(words, "nameFigure", { [figure.id]: words.name(figure) });
        return labelled(
          named.text(figure.id, words.text("setUp.name")),
          fields
            .of("figures", battle.figures.indexOf(figure))
            .optionalText("tags.0", words.text("aims.field.tag")),
        );
      }),
    troops.length > 0 &&
      inLine(new Fields(words, "reinforce", {}).picker("troops", words.text("armies.addTroops"), troops)),
  );
}

export function squadReactions(session: Session, open: () => SquadId | undefined): Record<string, Reaction> {
  return {
    nameFigure: ({ path }, field) =>
      session.sender.edit(({ figures }) => ({
        figures: figures.map((figure) =>
          figure.id === path ? { ...figure, name: (field as HTMLInputElement).value, number: null } : figure,
        ),
      })),
    moveSquad(_, control) {
      const { side = "" } = entered(session, control)?.<{ side?: SideId }>({}) ?? {};
      return session.sender.edit(({ squads, figures }) => ({
        squads: squads.map((squad) => (squad.id === open() ? { ...squad, side } : squad)),
        figures: figures.map((figure) => (figure.squad === open() ? { ...figure, side } : figure)),
      }));
    },
    reinforce(_, control) {
      const [troop] = entered(session, control)?.({ troops: [] as Troop[] }).troops ?? [];
      const ruleset = session.view?.ruleset;
      return session.sender.edit((battle) => {
        const beside = squadIn(battle.figures, open() ?? "").at(-1);
        if (!troop || !ruleset || !beside) return {};
        const id = randomId("figure");
        const at = freeGroundNear(
          battle.table,
          { id, at: beside.at, base: baseOf(troop) },
          new Crowd(battle.figures.filter(isOnTable)),
        );
        return withNewcomer(ruleset, battle, { id, troop, at, beside }) ?? {};
      });
    },
  };
}
