import type { Battle } from "../../../rules/battle/battle.ts";
import { refreshLive } from "../../html/live.ts";
import { isOnTable, type SquadId } from "../../../rules/battle/figure.ts";
import { sideOf } from "../../../rules/battle/forces.ts";
import { baseOf, type Muster, type Recruit, withSquad } from "../../../rules/battle/muster.ts";
import { FACING_FROM, formation } from "../../../rules/geometry/formation.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import { phrase } from "../../../rules/phrase.ts";
import { hasTroops, type Ruleset } from "../../../rules/ruleset/ruleset.ts";
import type { Session } from "../../session/session.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import { renderFields } from "../../html/fields.ts";
import { fieldOf, numberIn } from "../../html/form.ts";
import { circle, closed } from "../../overlay/ink.ts";
import { freshId } from "../../ids.ts";
import type { Page } from "./page.ts";
import { squadFields, squadReactions } from "./squad-fields.ts";
import { stamp } from "../../tools/stamp.ts";

type NewSquad = Pick<Muster, "name" | "side" | "recruits">;

const MOST_OF_A_KIND = 200;

/** Who commands each squad, and a form that drops a new one on the table in formation. */
export function squadsPage(session: Session): Page {
  const { host } = session;
  const { words } = host;

  let open: SquadId | undefined;
  return {
    id: "squads",
    present: ({ journal, journal: { battle, ruleset } }) => ({
      opened: renderFields(
        words,
        battle.squads.map((squad) => squad.id === open && squadFields(words, journal, squad)),
      ),
      squads: battle.squads.map(({ id, name, side, strength, player }) => ({
        id,
        name: words.name(name),
        colour: sideOf(battle, side).colour,
        strength,
        players: host.players.map((each) => ({ id: each.id, label: each.name, chosen: each.id === player })),
        mayGo: battle.stage === "setUp",
      })),
      name: words.text("setUp.squadName", { number: battle.squads.length + 1 }),
      sides: battle.sides.map(({ id, name }) => ({ id, label: words.name(name) })),
      troops: Object.entries(ruleset.troops(battle.tables)).map(([id, { name }]) => ({
        id,
        label: words.name(name),
      })),
      onMap: !hasTroops(ruleset),
      dropping: session.pointer.tool?.id === "muster",
    }),
    reactions: {
      ...squadReactions(session, () => open),
      openSquad({ id }) {
        open = id === open ? undefined : id;
        refreshLive();
      },
      openArmies: async () => session.show((await import("../armies/armies.tsx")).armiesScreen()),
      assign: ({ id = "" }, field) =>
        session.sender.send({
          type: "assign",
          squads: [id],
          player: (field as HTMLSelectElement).value || null,
        }),
      removeSquad: ({ id }) =>
        session.sender.edit(({ squads, figures }) => ({
          squads: squads.filter((squad) => squad.id !== id),
          figures: figures.filter(({ squad }) => squad !== id),
        })),
      muster(_, form) {
        const journal = host.seat?.journal;
        const read = (): NewSquad | undefined => {
          const recruits = journal && recruitsIn(session, form, journal.ruleset, journal.battle);
          return (
            recruits && { name: fieldOf(form, "name").value, side: fieldOf(form, "side").value, recruits }
          );
        };
        const takeUp = (): void => {
          const squad = read();
          if (journal && squad) session.pointer.useTool(dropper(session, journal.ruleset, squad));
        };
        // The squad in hand is always the one that the form shows.
        form.oninput = () => session.pointer.tool?.id === "muster" && takeUp();
        takeUp();
      },
    },
  };
}

/** Leaders stand at the back. */
function recruitsIn(
  session: Session,
  form: HTMLElement,
  ruleset: Ruleset,
  { tables }: Battle,
): Recruit[] | undefined {
  const recruits: Recruit[] = [];
  for (const [id, troop] of Object.entries(ruleset.troops(tables))) {
    const field = fieldOf(form, `troop-${id}`);
    const count =
      field.value.trim() === ""
        ? 0
        : numberIn(session, field, { least: 0, most: MOST_OF_A_KIND, whole: true });
    if (count === undefined) return undefined;
    recruits.push(...Array.from({ length: count }, () => ({ troop })));
  }
  if (recruits.length > 0)
    return recruits.sort((a, b) => Number(a.troop.kind === "leader") - Number(b.troop.kind === "leader"));
  session.notices.show(phrase("setUp.emptySquad"));
  return undefined;
}

function dropper(session: Session, ruleset: Ruleset, squad: NewSquad): Tool {
  const bases = squad.recruits.map(({ troop }) => baseOf(troop));
  const facingIn = (battle: Battle): number => FACING_FROM[sideOf(battle, squad.side).edge];
  const linesAt = (at: Point): (readonly Point[])[] =>
    session.battle
      ? formation({ at, facing: facingIn(session.battle) }, bases).map((place, index) =>
          closed(circle(place, (bases[index] ?? 0) / 2)),
        )
      : [];

  return stamp("muster", session.host.words.text("setUp.musterHint"), linesAt, async (at) => {
    session.pointer.useTool(undefined);
    const accepted = await session.sender.edit((battle) => {
      const { squads, figures } = withSquad(ruleset, battle, {
        ...squad,
        id: freshId("squad", battle.squads),
        at,
        facing: facingIn(battle),
      });
      return { squads, figures };
    });
    if (!accepted) return;
    const id = session.battle?.squads.at(-1)?.id;
    session.selection.set(
      session.battle?.figures
        .filter((figure) => figure.squad === id && isOnTable(figure))
        .map((figure) => figure.id) ?? [],
    );
  });
}
