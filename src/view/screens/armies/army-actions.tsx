/** What can be done with a whole army. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type KeptArmy, squadsForBattle } from "../../../formats/armies/library.ts";
import { noRoomFor } from "../../../rules/battle/no-room.ts";
import { mayBringArmyTo } from "../../../rules/commands/sender.ts";
import { download, fileName } from "../../files/download.ts";
import { printPage } from "../../files/print.ts";
import { ChangeButton } from "../../form/actions.tsx";
import type { ItemField } from "../../form/field.ts";
import type { Seat } from "../../host.ts";
import { randomId } from "../../ids.ts";
import { DiscardButton } from "../../parts/discard-button.tsx";
import { useSession } from "../../session/context.tsx";
import { kitFault, troopsOf } from "../../stores/rules-for-troops.ts";
import type { Rulebook } from "../../tables/rulebook.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { TaskButton, ConfirmButton } from "../../ui/button.tsx";
import { Fault, Line } from "../../ui/layout.tsx";
import { rosterOf } from "./roster.ts";

/** A button for each side of the battle in view, while that is being set up under the army's ruleset. */
export function BringArmy({ army }: { army: KeptArmy }): VNode | null {
  const { host, seat, sender } = useSession();
  const { words } = host;
  const broughtTo = useSignal<Seat>();
  const [battle, squads] = [seat?.journal.battle, squadsForBattle(army)];
  const isBrought = seat !== undefined && broughtTo.value === seat;
  const noRoom = useMemo(
    () => (isBrought && battle?.stage === "setUp" ? noRoomFor(battle) : []),
    [isBrought, battle],
  );
  if (!seat || battle?.stage !== "setUp" || battle.ruleset !== army.ruleset || squads.length === 0)
    return null;
  const bring = async (side: string): Promise<void> => {
    const player = host.isGm ? null : seat.sender.id;
    broughtTo.value = (await sender.send({ type: "muster", side, player, squads, prefix: randomId("squad") }))
      ? seat
      : undefined;
  };
  return (
    <>
      {battle.sides
        .filter(({ id }) => mayBringArmyTo(battle, seat.sender, id))
        .map(({ id, name }) => {
          const button = {
            name: "bringArmy",
            value: id,
            main: true,
            onClick: () => bring(id),
            children: words.text("armies.bring", { side: name }),
          };
          const isThere = squads.every((brought) =>
            battle.squads.some((squad) => squad.side === id && squad.name === brought.name),
          );
          return isThere ? (
            <ConfirmButton key={id} {...button} question={words.text("armies.bringAgain")} />
          ) : (
            <TaskButton key={id} {...button} />
          );
        })}
      <span class="sc-aside" role="status">
        {isBrought && words.text("armies.brought")}
      </span>
      {noRoom.map((note) => (
        <Fault of={note} />
      ))}
      <Fault of={kitFault(host, seat.journal.ruleset, battle.tables, troopsOf(squads))} />
    </>
  );
}

export function ArmyActions({ army, book }: { army: ItemField<KeptArmy>; book: Rulebook }): VNode {
  const { host } = useSession();
  const { words, ruleset, tables } = book;
  const name = words.name(army.value.name);

  const save = async (): Outcome => {
    const { writeSheet } = await import("../../../formats/armies/write-sheet.ts");
    const squads = army.value.squads.map((squad) => ({
      ...squad,
      members: squad.members.map((row) => ({ ...row, name: row.troop.name })),
    }));
    download(
      await writeSheet(host.games.get(ruleset.id), tables, squads, words, army.value),
      fileName(name, "csv"),
      "csv",
    );
    return undefined;
  };
  const print = (): Outcome => {
    printPage(words, name, rosterOf(army.value, book, host.painter));
    return Promise.resolve(undefined);
  };

  return (
    <Line>
      <ChangeButton name="exportArmy" change={save}>
        {words.text("armies.exportArmy")}
      </ChangeButton>
      <ChangeButton name="printArmy" change={print}>
        {words.text("armies.printArmy")}
      </ChangeButton>
      <DiscardButton name="discardArmy" label={words.text("armies.discard")} discard={() => army.remove()} />
    </Line>
  );
}
