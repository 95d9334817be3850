import veldtMap from "../../../../seeds/campaign/scenarios/veldt-map.json" with { type: "json" };
import veldt from "../../../../seeds/colonial/scenarios/veldt.json" with { type: "json" };
import { setUpScenario } from "../../../formats/scenario.ts";
import { squadTablesIn } from "../../../rules/ruleset/squad-tables.ts";
import type { Game } from "../../game.ts";
import { colonial } from "../rules/ruleset.ts";
import { setUpMap } from "./map-scenario.ts";
import { marching } from "./marching.ts";
import { meanings } from "./meanings.ts";
import { campaign } from "./rules/ruleset.ts";

export const campaignGame: Game = {
  ruleset: campaign,
  strategy: marching,
  meanings,
  scenarios: {
    veldtMap: {
      ruleset: campaign.id,
      name: veldtMap.name,
      description: veldtMap.description,
      forces: veldtMap.forces,
      open: (tables = campaign.tables) =>
        setUpMap(veldtMap, setUpScenario(colonial, veldt, squadTablesIn(tables)), tables),
    },
  },
  menu: [
    {
      id: "campaign",
      group: "prepare",
      gmOnly: true,
      screen: async () => (await import("./view/screen.tsx")).campaignScreen(),
    },
  ],
  panel: async () => (await import("./view/buttons.tsx")).campaignPanel,
};
