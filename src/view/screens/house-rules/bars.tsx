/** The two bars above the tables: what concerns a whole ruleset, and what its tables mean for the battle in view. */
import { deepEqual } from "fast-equals";
import type { ComponentChildren, VNode } from "preact";
import { differences } from "../../../formats/house-rules/house-rules.ts";
import { underTables } from "../../../rules/ruleset/change-tables.ts";
import { ChangeButton } from "../../form/actions.tsx";
import type { Seat } from "../../host.ts";
import { refusalPhrase } from "../../language/errors.ts";
import { useSession } from "../../session/context.tsx";
import type { Session } from "../../session/session.ts";
import { battleField } from "../../stores/battle.ts";
import { houseTables, keptRules } from "../../stores/house-rules.ts";
import type { Rulebook } from "../../tables/rulebook.ts";
import { type Outcome, useAttempt } from "../../ui/attempt.ts";
import { Button, Buttons } from "../../ui/button.tsx";
import { Fault } from "../../ui/layout.tsx";
import type { HouseRulesEditor } from "./editor.ts";

interface ToolbarProps {
  readonly editor: HouseRulesEditor;
  readonly book: Rulebook;
  readonly children: ComponentChildren;
}

export function Toolbar({ editor, book: { words, ruleset, tables }, children }: ToolbarProps): VNode {
  const { host } = useSession();
  const count = differences(ruleset.tables, tables).length;
  const [fault, attempt] = useAttempt();
  const resetAll = (): Outcome => editor.tables(ruleset).set(ruleset.tables);
  return (
    <div class="sc-book-bar">
      {children}
      <span class="sc-aside" data-changes={count}>
        {count > 0 ? `★ ${words.text("houseRules.changes", { count })}` : words.text("houseRules.noChanges")}
      </span>
      {host.isGm && (
        <Buttons>
          <Button name="undo" disabled={!editor.canUndo} onClick={() => attempt(() => editor.undo())}>
            {words.text("houseRules.undo")}
          </Button>
          <Button name="resetAll" disabled={count === 0} onClick={() => attempt(resetAll)}>
            {words.text("houseRules.resetAll")}
          </Button>
        </Buttons>
      )}
      <Fault of={fault} />
    </div>
  );
}

export function BattleBar({ book: { words, ruleset } }: { book: Rulebook }): VNode {
  const session = useSession();
  const { host } = session;
  const advice = keptRules(host).chosen === null ? "houseRules.forGmOnDefaults" : "houseRules.forGm";
  const tables = houseTables(host, ruleset);
  const seat = session.seat?.journal.ruleset.id === ruleset.id ? session.seat : undefined;
  const battle = seat?.journal.battle;
  const state =
    battle?.stage !== "setUp" ? "underWay" : deepEqual(battle.tables, tables) ? "setUpAlike" : "setUpApart";
  return (
    <div class="sc-book-bar sc-battle-bar sc-aside">
      <p>
        {words.text(host.isGm ? advice : "houseRules.forPlayers")}{" "}
        {battle && (
          <b>
            {words.text(`houseRules.battle.${state}`, {
              battle: battle.name || "@houseRules.battle.unnamed",
            })}
          </b>
        )}
      </p>
      {seat && host.isGm && state === "setUpApart" && (
        <ChangeButton name="adopt" main change={() => adoptHouseRules(session, seat)}>
          {words.text("houseRules.adopt")}
        </ChangeButton>
      )}
    </div>
  );
}

/** Gives a set-up the house rules, unless that would leave it with a new kind of flaw, such as a weapon that no table has. */
export async function adoptHouseRules(session: Session, seat: Seat): Outcome {
  const { host } = session;
  const { battle, ruleset } = seat.journal;
  const tables = houseTables(host, ruleset);
  const known = new Set([...ruleset.flaws(battle)].map(({ code }) => code));
  const flaw = [...ruleset.flaws(underTables(ruleset, battle, tables))].find(({ code }) => !known.has(code));
  if (flaw) return refusalPhrase(host.words, flaw, battle);
  return battleField(session, seat).update((latest) => underTables(ruleset, latest, tables));
}
