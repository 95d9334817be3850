import type { VNode } from "preact";
import { z } from "zod";
import type { Troop } from "../../../../rules/battle/figure.ts";
import { nameSchema } from "../../../../rules/battle/schema.ts";
import { type Choice, Select } from "../../../../view/form/choices.tsx";
import { Form, useForm } from "../../../../view/form/form.tsx";
import { NumberInput, TextInput } from "../../../../view/form/inputs.tsx";
import { freeName } from "../../../../view/names.ts";
import { useSession } from "../../../../view/session/context.tsx";
import { squadTablesOf } from "../../../../view/stores/rules-for-troops.ts";
import { Button } from "../../../../view/ui/button.tsx";
import { Fold } from "../../../../view/ui/layout.tsx";
import { colonial } from "../../rules/ruleset.ts";
import { campaign } from "../rules/ruleset.ts";
import type { CampaignMap } from "../rules/state.ts";
import { BannerPlacer } from "./recruiting.ts";

const squadSchema = z.object({
  name: nameSchema,
  team: z.string().optional(),
  leader: z.string(),
  troop: z.string(),
  count: z.int().min(1).max(99),
});

/** Describes a new squad, which the next click on the map then places. */
export function SquadForm({ map }: { map: CampaignMap }): VNode {
  const { sides } = map;
  const session = useSession();
  const { words } = session.host;
  const troops = colonial.troops(colonial.schemas.tables.parse(squadTablesOf(session.host, campaign, map)));
  const ofKind = (wanted: Troop["kind"]): Choice<string>[] =>
    Object.entries(troops).flatMap(([value, { kind, name }]) =>
      kind === wanted ? { value, label: words.name(name) } : [],
    );
  const [leaders, figures] = [ofKind("leader"), ofKind("figure")];
  const teams = [...new Set(sides.map(({ team }) => team))].map((value) => ({
    value,
    label: words.text("campaign.squad.alliedTo", {
      sides: sides.filter(({ team }) => team === value).map(({ name }) => name),
    }),
  }));

  const [form, values] = useForm(squadSchema, {
    name: "",
    leader: leaders[0]?.value ?? "",
    troop: figures[0]?.value ?? "",
    count: 9,
  });
  const nameFor = (typed: string): string =>
    freeName(
      words,
      typed || "@campaign.squad.unnamed",
      sides.map(({ name }) => name),
    );
  const place = (): void => {
    const { name, team, leader, troop, count } = values.value;
    const members = [...Array<string>(count).fill(troop), leader]
      .flatMap((id) => troops[id] ?? [])
      .map((each) => ({ troop: each, tags: [] }));
    session.pointer.useTool(new BannerPlacer(session, { name: nameFor(name), team, members }));
  };

  return (
    <Fold title={words.text("campaign.squad.title")}>
      <Form name="addSquad" onSubmit={place}>
        <TextInput
          field={form.at("name")}
          label={words.text("campaign.squad.name")}
          placeholder={words.name(nameFor(""))}
        />
        <Select
          field={form.at("team")}
          label={words.text("campaign.squad.allies")}
          choices={[{ value: undefined, label: words.text("campaign.squad.alone") }, ...teams]}
        />
        <Select field={form.at("leader")} label={words.text("campaign.squad.leader")} choices={leaders} />
        <Select field={form.at("troop")} label={words.text("campaign.squad.troop")} choices={figures} />
        <NumberInput field={form.at("count")} label={words.text("campaign.squad.count")} />
        <Button name="placeSquad" type="submit" main>
          {words.text("campaign.squad.place")}
        </Button>
      </Form>
    </Fold>
  );
}
