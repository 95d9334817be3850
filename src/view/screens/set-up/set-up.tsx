import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { SetUpFaults } from "../../parts/set-up-faults.tsx";
import type { Screen } from "../../screen.ts";
import { useClose, useSession } from "../../session/context.tsx";
import { useToolScope } from "../../session/tool-scope.ts";
import { battleField } from "../../stores/battle.ts";
import { TaskButton } from "../../ui/button.tsx";
import { Tabs } from "../../ui/layout.tsx";
import { AimsTab } from "./aims-tab.tsx";
import { GameTab } from "./game-tab.tsx";
import { MapTab } from "./map-tab.tsx";
import type { SquadDraft } from "./new-squad.tsx";
import { SidesTab } from "./sides-tab.tsx";
import { SquadsTab } from "./squads-tab.tsx";
import { StoryTab } from "./story-tab.tsx";
import { TerrainKit } from "./terrain-kit.ts";
import { TerrainTab } from "./terrain-tab.tsx";

const TABS = ["map", "terrain", "sides", "squads", "aims", "story", "game"] as const;
type Tab = (typeof TABS)[number];

/** A table that is ruled in squares is painted in its own game's screen. */
const TABS_WITH_SQUARES: readonly Tab[] = ["sides", "squads", "aims", "game"];

/** Everything that a GM can change about the battle in view, before it or in the middle of it. */
export function setUpScreen(first?: Tab): Screen {
  return {
    id: "setUp",
    title: "menu.setUp",
    width: 344,
    closesWithBattle: true,
    content: <SetUp first={first} />,
  };
}

function SetUp({ first }: { first: Tab | undefined }): VNode {
  const session = useSession();
  const close = useClose();
  const {
    seat,
    pointer,
    sender,
    host: { words },
  } = session;
  const chosen = useSignal<Tab>(first ?? (session.battle?.stage === "setUp" ? "squads" : "game"));
  // These outlast their tabs, so that a traced outline and a half-filled squad are still there when the GM comes back.
  const newSquad = useSignal<SquadDraft>({ side: "", counts: {} });
  const kit = useMemo(() => new TerrainKit(session), [session]);
  useToolScope();
  if (!seat) return <p>{words.text("tracker.noBattleGm")}</p>;

  const battle = battleField(session, seat);
  const tabs = battle.value.table.squares ? TABS_WITH_SQUARES : TABS;
  const open = tabs.includes(chosen.value) ? chosen.value : "sides";
  const openTab = (tab: Tab): void => {
    chosen.value = tab;
    pointer.useTool(tab === "terrain" ? kit.unfinishedTrace : undefined);
  };
  const begin = async (): Promise<void> => {
    if (await sender.send({ type: "begin" })) close();
  };
  return (
    <div class="sc-screen sc-set-up">
      <Tabs
        name="openTab"
        label={words.text("menu.setUp")}
        tabs={tabs.map((id) => ({ id, label: words.text(`setUp.tab.${id}`) }))}
        open={open}
        onOpen={openTab}
      />
      <div class="sc-screen sc-form">
        {open === "map" && <MapTab battle={battle} />}
        {open === "terrain" && <TerrainTab battle={battle} kit={kit} />}
        {open === "sides" && <SidesTab battle={battle} />}
        {open === "squads" && <SquadsTab battle={battle} newSquad={newSquad} />}
        {open === "aims" && <AimsTab battle={battle} />}
        {open === "story" && <StoryTab battle={battle} />}
        {open === "game" && <GameTab battle={battle} />}
      </div>
      <SetUpFaults always />
      {battle.value.stage === "setUp" && (
        <TaskButton name="begin" main onClick={begin}>
          {words.text("tracker.begin")}
        </TaskButton>
      )}
    </div>
  );
}
