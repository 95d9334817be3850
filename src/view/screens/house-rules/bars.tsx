/** The two bars above the tables: what concerns all the house rules, and what they mean for the battle in view. */
import { useSignal } from "@preact/signals";
import { deepEqual } from "fast-equals";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { differences, writeHouseRulesFile } from "../../../formats/house-rules/house-rules.ts";
import { checkSize } from "../../../formats/limits.ts";
import { underTables } from "../../../rules/ruleset/change-tables.ts";
import { download } from "../../files/download.ts";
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
import { FileInput } from "../../ui/files.tsx";
import { Fault } from "../../ui/layout.tsx";
import type { HouseRulesEditor } from "./editor.ts";

interface ToolbarProps {
  readonly editor: HouseRulesEditor;
  readonly book: Rulebook;
  readonly children: ComponentChildren;
}

export function Toolbar({ editor, book: { words, ruleset, tables }, children }: ToolbarProps): VNode {
  const { host } = useSession();
  const kept = keptRules(host);
  const count = differences(ruleset.tables, tables).length;
  const [fault, attempt] = useAttempt();
  const imported = useSignal<string>();
  const picker = useRef<HTMLElement>(null);

  const run = (task: () => Outcome): unknown => {
    imported.value = undefined;
    return attempt(task);
  };
  const importFile = async (file: File): Outcome => {
    checkSize(file.size, "listBytes");
    const { readHouseRulesFile } = await import("../../../formats/house-rules/file.ts");
    await editor.replace(readHouseRulesFile(host.games, new Uint8Array(await file.arrayBuffer())));
    imported.value = file.name;
    return undefined;
  };
  const resetAll = (): Outcome =>
    kept.fault ? editor.replace({}) : editor.tables(ruleset).set(ruleset.tables);
  const exportFile = (): void =>
    download(writeHouseRulesFile(host.games, kept.rules), "house-rules.json", "json");

  return (
    <div class="sc-book-bar">
      {children}
      <span class="sc-aside" data-changes={count}>
        {count > 0 ? `★ ${words.text("houseRules.changes", { count })}` : words.text("houseRules.noChanges")}
      </span>
      <Buttons>
        {host.isGm && (
          <>
            <Button name="undo" disabled={!editor.canUndo} onClick={() => run(() => editor.undo())}>
              {words.text("houseRules.undo")}
            </Button>
            <Button name="resetAll" disabled={count === 0 && !kept.fault} onClick={() => run(resetAll)}>
              {words.text("houseRules.resetAll")}
            </Button>
            <Button name="importRules" onClick={() => picker.current?.querySelector("input")?.click()}>
              {words.text("houseRules.import")}
            </Button>
            <span ref={picker} hidden>
              <FileInput
                name="file"
                label={words.text("houseRules.import")}
                accept=".json,application/json"
                onFile={(file) => run(() => importFile(file))}
              />
            </span>
          </>
        )}
        <Button name="exportRules" disabled={kept.fault !== undefined} onClick={exportFile}>
          {words.text("houseRules.export")}
        </Button>
      </Buttons>
      <Fault of={fault} />
      {imported.value && <p role="status">{words.text("houseRules.imported", { file: imported.value })}</p>}
    </div>
  );
}

export function BattleBar({ book: { words, ruleset, tables } }: { book: Rulebook }): VNode {
  const session = useSession();
  const { host } = session;
  const { fault } = keptRules(host);
  const seat = session.seat?.journal.ruleset.id === ruleset.id ? session.seat : undefined;
  const battle = seat?.journal.battle;
  const state =
    battle?.stage !== "setUp" ? "underWay" : deepEqual(battle.tables, tables) ? "setUpAlike" : "setUpApart";
  return (
    <div class="sc-book-bar sc-battle-bar sc-aside">
      <p>
        {fault ? (
          <b class="sc-refusal">{words.text("houseRules.unreadable", { why: fault })}</b>
        ) : host.isGm ? (
          words.text("houseRules.forGm")
        ) : (
          words.text("houseRules.forPlayers")
        )}{" "}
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
