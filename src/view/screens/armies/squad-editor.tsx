import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { KeptSquad } from "../../../formats/armies/library.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import { costOfSquads, costOfTroop } from "../../../rules/ruleset/costs.ts";
import { AddMenu, ChangeButton, RemoveButton } from "../../form/actions.tsx";
import type { ItemField } from "../../form/field.ts";
import { NumberInput, TextInput } from "../../form/inputs.tsx";
import { randomId } from "../../ids.ts";
import { DiscardButton } from "../../parts/discard-button.tsx";
import { useSession } from "../../session/context.tsx";
import { libraryField } from "../../stores/armies.ts";
import type { Rulebook } from "../../tables/rulebook.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { Line } from "../../ui/layout.tsx";
import { useRemoval } from "./removal.tsx";
import { TroopRow } from "./troop-row.tsx";

interface Props {
  readonly squad: ItemField<KeptSquad>;
  /** The kinds of figure that can be added. */
  readonly troops: readonly Troop[];
  readonly book: Rulebook;
}

export function SquadEditor({ squad, troops, book }: Props): VNode {
  const { words, ruleset, tables } = book;
  const [rows, name] = [squad.at("members"), words.name(squad.value.name)];
  const [removable, putBack] = useRemoval(rows);
  const menu = (name: string, label: string, ofLeaders: boolean): VNode => (
    <AddMenu
      name={name}
      label={label}
      choices={troops
        .filter(({ kind }) => (kind === "leader") === ofLeaders)
        .map((value) => ({
          value,
          label: `${words.name(value.name)} (${words.number(costOfTroop(ruleset, value, tables))})`,
        }))}
      onPick={(troop) => rows.add({ id: randomId("row"), count: 1, troop })}
    />
  );
  return (
    <section class="sc-box sc-army-squad" aria-label={name}>
      <Line>
        <TextInput
          field={squad.at("name")}
          name="squadName"
          label={words.text("sheet.column.squad")}
          required
        />
        <span>{words.text("armies.points", { points: costOfSquads(ruleset, [squad.value], tables) })}</span>
        {rows.value.length === 0 ? (
          <RemoveButton item={squad} of={name} />
        ) : (
          <DiscardButton
            name="removeSquad"
            label={words.text("armies.removeSquad")}
            discard={() => squad.remove()}
          />
        )}
      </Line>
      {rows.items().map((row) => (
        <TroopRow
          key={row.key}
          row={removable(row)}
          troop={row.at("troop")}
          book={book}
          count={<NumberInput field={row.at("count")} label={words.text("sheet.column.count")} />}
        >
          <KeepProfile troop={row.value.troop} book={book} />
        </TroopRow>
      ))}
      <Line>
        {menu("addLeader", words.text("armies.addLeader"), true)}
        {menu("addTroops", words.text("armies.addTroops"), false)}
        {putBack}
      </Line>
    </section>
  );
}

/** Keeps a kind of figure to use again: as a document of the host's if it has those, or else in the library. */
function KeepProfile({ troop, book: { words, ruleset } }: { troop: Troop; book: Rulebook }): VNode {
  const { host } = useSession();
  const keptAs = useSignal<string>();
  const keep = async (): Outcome => {
    let fault: Phrase | undefined;
    if (host.profiles && host.isGm) await host.profiles.keep(ruleset, troop);
    else
      fault = await libraryField(host)
        .at("profiles")
        .add({ id: randomId("profile"), ruleset: ruleset.id, troop });
    keptAs.value = fault ? undefined : troop.name;
    return fault;
  };
  return (
    <Line>
      <ChangeButton name="keepProfile" change={keep}>
        {words.text("armies.keepProfile")}
      </ChangeButton>
      <span class="sc-aside" role="status">
        {keptAs.value !== undefined && words.text("armies.profileKept", { name: keptAs.value })}
      </span>
    </Line>
  );
}
