import type { VNode } from "preact";
import {
  brokenLimits,
  type KeptArmy,
  type KeptSquad,
  type Library,
} from "../../../formats/armies/library.ts";
import { costOfSquads } from "../../../rules/ruleset/costs.ts";
import { describeSize } from "../../tables/troops.ts";
import { ChangeButton } from "../../form/actions.tsx";
import type { Field, ItemField } from "../../form/field.ts";
import { NumberInput, TextInput } from "../../form/inputs.tsx";
import { randomId } from "../../ids.ts";
import { freeName, freeNameSchema } from "../../names.ts";
import { useSession } from "../../session/context.tsx";
import { Line } from "../../ui/layout.tsx";
import { ArmyActions, BringArmy } from "./army-actions.tsx";
import { bookFor } from "./book.ts";
import { SquadEditor } from "./squad-editor.tsx";

export function ArmyEditor({ army, library }: { army: ItemField<KeptArmy>; library: Field<Library> }): VNode {
  const { host } = useSession();
  const book = bookFor(host, army.value);
  const { words, ruleset, tables } = book;
  const squads = army.at("squads");
  const others = library.value.armies.flatMap((each) => (each.id === army.key ? [] : each.name));
  const troops = [
    ...library.value.profiles.flatMap((each) => (each.ruleset === ruleset.id ? each.troop : [])),
    ...(host.profiles?.list(ruleset) ?? []),
    ...Object.values(ruleset.troops(tables)),
  ];
  const withNewSquad = (all: readonly KeptSquad[]): KeptSquad[] => {
    const numbered = words.text("setUp.squadName", { number: all.length + 1 });
    const name = freeName(
      words,
      numbered,
      all.map((each) => each.name),
    );
    return [...all, { id: randomId("squad"), name, members: [] }];
  };
  return (
    <>
      <div class="sc-army-heading">
        <TextInput
          field={army.at("name").under(freeNameSchema(words, others))}
          name="armyName"
          label={words.text("setUp.name")}
          required
        />
        <NumberInput
          field={army.at("limit")}
          label={words.text("armies.limit")}
          placeholder={words.text("setUp.noLimit")}
        />
      </div>
      <section class="sc-box sc-total">
        <h3>{describeSize(squads.value, book)}</h3>
        {brokenLimits(army.value, costOfSquads(ruleset, squads.value, tables)).map((broken) => (
          <p class="sc-refusal" role="alert">
            {words.say(broken)}
          </p>
        ))}
      </section>
      {squads.items().map((squad) => (
        <SquadEditor key={squad.key} squad={squad} troops={troops} book={book} />
      ))}
      <Line>
        <ChangeButton name="addSquad" change={() => squads.update(withNewSquad)}>
          {words.text("armies.addSquad")}
        </ChangeButton>
        <BringArmy army={army.value} />
      </Line>
      <ArmyActions army={army} book={book} />
    </>
  );
}
