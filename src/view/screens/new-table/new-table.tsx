import type { VNode } from "preact";
import { z } from "zod";
import { nameSchema } from "../../../rules/battle/schema.ts";
import { tableSchema } from "../../../rules/geometry/terrain.ts";
import { phrase } from "../../../rules/phrase.ts";
import { blankBattle } from "../../editors/new-battle.ts";
import { EnumSelect, Select } from "../../form/choices.tsx";
import { useForm } from "../../form/form.tsx";
import { TextInput } from "../../form/inputs.tsx";
import { HouseRulesChoice } from "../../parts/house-rules-choice.tsx";
import type { Screen } from "../../screen.ts";
import { useClose, useSession } from "../../session/context.tsx";
import { withFreeName } from "../../stores/kept-battles.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { setUpScreen } from "../set-up/set-up.tsx";
import { type LaidTable, TABLE_FORM_WIDTH, TableForm } from "../table-picture/table-form.tsx";

const formSchema = z.object({
  name: nameSchema,
  ruleset: z.string(),
  land: tableSchema.shape.land,
});

/** Starts a battle of the GM's own, on a picture or on painted ground. */
export function newTableScreen(file?: File): Screen {
  return {
    id: "newTable",
    title: "menu.newTable",
    width: TABLE_FORM_WIDTH,
    content: <NewTable file={file} />,
  };
}

function NewTable({ file }: { file: File | undefined }): VNode {
  const session = useSession();
  const close = useClose();
  const { host } = session;
  const { words, games } = host;
  const rulesets = games.tableRulesets.map(({ id }) => ({ value: id, label: words.text(`ruleset.${id}`) }));
  const [form, values] = useForm(formSchema, {
    name: words.text("setUp.battleName"),
    ruleset: rulesets[0]?.value ?? "",
    land: "veldt",
  });

  const create = async ({ width, height, picture, isWidthTyped }: LaidTable): Outcome => {
    const { name, land } = values.value;
    const ruleset = games.findRuleset(values.value.ruleset);
    if (!ruleset) return phrase("form.invalid");
    const battle = blankBattle(host, ruleset, name, { width, height, land, areas: [], walls: [] });
    await host.open(withFreeName(host, { ...battle, picture }));
    close();
    // A GM who does not know the width can measure it under Map.
    session.show(setUpScreen(picture && !isWidthTyped ? "map" : "terrain"));
    return undefined;
  };
  return (
    <TableForm file={file} submitLabel={words.text("setUp.create")} onSubmit={create}>
      <TextInput field={form.at("name")} label={words.text("setUp.name")} required />
      <div class="sc-pair">
        <Select field={form.at("ruleset")} label={words.text("setUp.ruleset")} choices={rulesets} />
        <EnumSelect field={form.at("land")} label={words.text("setUp.land")} keyOf={(id) => `land.${id}`} />
      </div>
      <HouseRulesChoice />
    </TableForm>
  );
}
