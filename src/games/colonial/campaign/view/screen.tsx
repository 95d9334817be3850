import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { z } from "zod";
import { emptyBattle } from "../../../../rules/battle/muster.ts";
import { Form, useForm } from "../../../../view/form/form.tsx";
import { NumberInput } from "../../../../view/form/inputs.tsx";
import { HouseRulesChoice } from "../../../../view/parts/house-rules-choice.tsx";
import type { Screen } from "../../../../view/screen.ts";
import { useSession } from "../../../../view/session/context.tsx";
import { houseTables } from "../../../../view/stores/house-rules.ts";
import { withFreeName } from "../../../../view/stores/kept-battles.ts";
import { useAttempt } from "../../../../view/ui/attempt.ts";
import { Button } from "../../../../view/ui/button.tsx";
import { Fault, Fold, Swatch } from "../../../../view/ui/layout.tsx";
import { blankMap, GROUNDS } from "../rules/ground.ts";
import { campaign, isCampaignMap } from "../rules/ruleset.ts";
import { Brush, GROUND_COLOURS } from "./brush.ts";
import { SquadForm } from "./squad-form.tsx";

const squares = z.int().min(4).max(60);
const sizeSchema = z.object({ columns: squares, rows: squares });

/** The GM's tools for a campaign map: its ground, its squads, and a blank map to start from. */
export function campaignScreen(): Screen {
  return { id: "campaign", title: "menu.campaign", width: 340, content: <MapTools /> };
}

function MapTools(): VNode {
  const { seat, battle } = useSession();
  const isMap = isCampaignMap(battle);
  return (
    <div key={seat?.id} class="sc-screen sc-campaign">
      {isMap && <Palette />}
      {isMap && <SquadForm map={battle} />}
      <BlankMap startsOpen={!isMap} />
    </div>
  );
}

function Palette(): VNode {
  const session = useSession();
  const { pointer } = session;
  const { words } = session.host;
  const groundInUse = (): string | undefined =>
    pointer.tool instanceof Brush ? pointer.tool.ground : undefined;
  // A squad that waits for its square is not cancelled, since the window may have been closed to see the map.
  useLayoutEffect(
    () => () => {
      if (groundInUse()) pointer.useTool(undefined);
    },
    [pointer],
  );
  return (
    <>
      <h3>{words.text("campaign.paint.title")}</h3>
      <div class="sc-grounds" role="group" aria-label={words.text("campaign.paint.title")}>
        {GROUNDS.map((ground) => (
          <Button
            key={ground}
            name="paint"
            value={ground}
            pressed={ground === groundInUse()}
            onClick={() => pointer.useTool(ground === groundInUse() ? undefined : new Brush(session, ground))}
          >
            <Swatch colour={GROUND_COLOURS[ground]} />
            {words.text(`campaign.ground.${ground}`)}
          </Button>
        ))}
      </div>
    </>
  );
}

function BlankMap({ startsOpen }: { startsOpen: boolean }): VNode {
  const { host } = useSession();
  const { words } = host;
  const [form, size] = useForm(sizeSchema, { columns: 24, rows: 16 });
  const [fault, attempt] = useAttempt();
  const start = async (): Promise<undefined> => {
    const table = blankMap(size.value.columns, size.value.rows);
    const tables = campaign.schemas.tables.parse(houseTables(host, campaign));
    await host.open(withFreeName(host, { ...emptyBattle(campaign, table, tables), name: "@menu.campaign" }));
  };
  return (
    <Fold title={words.text("campaign.blank.title")} startsOpen={startsOpen}>
      <Form name="startMap" onSubmit={() => attempt(start)}>
        <NumberInput field={form.at("columns")} label={words.text("campaign.blank.columns")} />
        <NumberInput field={form.at("rows")} label={words.text("campaign.blank.rows")} />
        <HouseRulesChoice />
        <Button name="startMap" type="submit" main>
          {words.text("campaign.blank.start")}
        </Button>
        <Fault of={fault} />
      </Form>
    </Fold>
  );
}
