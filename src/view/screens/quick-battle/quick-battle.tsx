import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { z } from "zod";
import { type KeptArmy, squadsForBattle } from "../../../formats/armies/library.ts";
import { seededPick } from "../../../rules/dice/seeded.ts";
import { paintThumbnail } from "../../art/plan.ts";
import { svgDataUrl } from "../../art/portrait.ts";
import { openSolo } from "../../computer/solo.ts";
import { describeSize } from "../../tables/troops.ts";
import { EnumSelect, Select } from "../../form/choices.tsx";
import { useForm, focusFault } from "../../form/form.tsx";
import { NumberInput } from "../../form/inputs.tsx";
import { HouseRulesChoice } from "../../parts/house-rules-choice.tsx";
import type { Screen } from "../../screen.ts";
import { useClose, useSession } from "../../session/context.tsx";
import { libraryField } from "../../stores/armies.ts";
import { houseTables } from "../../stores/house-rules.ts";
import { withFreeName } from "../../stores/kept-battles.ts";
import { kitFault, troopsOf } from "../../stores/rules-for-troops.ts";
import { useAttempt } from "../../ui/attempt.ts";
import { Button, TaskButton } from "../../ui/button.tsx";
import { Aside, Fault, Line } from "../../ui/layout.tsx";
import { MISSIONS, quickBattle, seededArmy, seededTable } from "./generate.ts";

const MAX_SEED = 999_999;
const EDGES = ["west", "east"] as const;

const choicesSchema = z.object({
  ruleset: z.string(),
  mission: z.enum(MISSIONS),
  points: z.int().min(60).max(1000),
  seed: z.int().min(0).max(MAX_SEED),
  /** The id of a kept army, or null for a random one. */
  west: z.string().nullable(),
  east: z.string().nullable(),
});

/** Starts a battle from two armies, a random table and a mission. */
export function quickBattleScreen(): Screen {
  return { id: "quickBattle", title: "menu.quickBattle", width: 620, content: <QuickBattle /> };
}

function QuickBattle(): VNode {
  const session = useSession();
  const { host } = session;
  const { words, games } = host;
  const close = useClose();
  const [fault, attempt] = useAttempt();
  const screen = useRef<HTMLDivElement>(null);
  const [form] = useForm(choicesSchema, {
    ruleset: games.tableRulesets[0]?.id ?? "",
    mission: "middle",
    points: 200,
    seed: anySeed(),
    west: null,
    east: null,
  });
  const { mission, points, seed } = form.value;
  const { ruleset } = games.get(form.value.ruleset);
  const book = { words, ruleset, tables: houseTables(host, ruleset) };
  const kept = libraryField(host).value.armies.filter(
    (army) => army.ruleset === ruleset.id && squadsForBattle(army).length > 0,
  );
  const keptWith = (id: string | null): KeptArmy | undefined => kept.find((army) => army.id === id);

  // The buttons start this very battle, so what is played is what is shown.
  const pick = seededPick(seed);
  const table = seededTable(pick, pick(2) === 0 ? "veldt" : "meadow");
  const armies = EDGES.map((edge) => {
    const army = keptWith(form.value[edge]);
    const squads = army ? squadsForBattle(army) : seededArmy(ruleset, book.tables, points, pick);
    return { edge, name: army?.name ?? `@edge.${edge}`, squads };
  });
  const battle = quickBattle({ ruleset, tables: book.tables, table, mission, armies });
  const start = async (open: () => Promise<unknown>): Promise<void> => {
    if (!focusFault(screen.current) && (await attempt(() => open().then(() => undefined)))) close();
  };

  return (
    <div class="sc-screen sc-form sc-quick-battle" ref={screen}>
      <div class="sc-quick-choices">
        <Select
          field={form.at("ruleset")}
          label={words.text("setUp.ruleset")}
          choices={games.tableRulesets.map(({ id }) => ({ value: id, label: words.text(`ruleset.${id}`) }))}
        />
        <EnumSelect
          field={form.at("mission")}
          label={words.text("quick.missionLabel")}
          keyOf={(id) => `quick.mission.${id}`}
        />
        {armies.map(({ edge, squads }) => (
          <div key={edge}>
            <Select
              field={form.at(edge)}
              label={words.text(`edge.${edge}`)}
              choices={[
                { value: null, label: words.text("quick.anyArmy") },
                ...kept.map(({ id, name }) => ({ value: id, label: words.name(name) })),
              ]}
              matches={(choice, id) => keptWith(choice) === keptWith(id)}
            />
            <Aside>{describeSize(squads, book)}</Aside>
            <Fault of={kitFault(host, ruleset, book.tables, troopsOf(squads))} />
          </div>
        ))}
        <NumberInput field={form.at("points")} label={words.text("quick.points")} />
        <NumberInput field={form.at("seed")} label={words.text("quick.seed")} />
        <HouseRulesChoice />
      </div>
      <img class="sc-map" alt="" src={svgDataUrl(paintThumbnail(battle))} />
      <Aside>{words.text(`quick.briefing.${mission}`)}</Aside>
      <Line>
        <TaskButton name="playSolo" main onClick={() => start(() => openSolo(session, battle, "west", true))}>
          {words.text("welcome.solo", { side: battle.sides[0]?.name ?? "" })}
        </TaskButton>
        <TaskButton name="setUpQuick" onClick={() => start(() => host.open(withFreeName(host, battle)))}>
          {words.text("scenarios.open")}
        </TaskButton>
        <Button name="reseed" data-repeats onClick={() => form.at("seed").set(anySeed())}>
          {words.text("quick.another")}
        </Button>
        <Fault of={fault} />
      </Line>
    </div>
  );
}

function anySeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}
