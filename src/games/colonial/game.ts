import convoy from "../../../seeds/colonial/scenarios/convoy.json" with { type: "json" };
import outpost from "../../../seeds/colonial/scenarios/outpost.json" with { type: "json" };
import patrol from "../../../seeds/colonial/scenarios/patrol.json" with { type: "json" };
import ransom from "../../../seeds/colonial/scenarios/ransom.json" with { type: "json" };
import station from "../../../seeds/colonial/scenarios/station.json" with { type: "json" };
import veldt from "../../../seeds/colonial/scenarios/veldt.json" with { type: "json" };
import { scenariosFor } from "../../formats/scenario.ts";
import type { Game } from "../game.ts";
import { art } from "./art.ts";
import { lessons, meanings } from "./meanings.ts";
import { colonial } from "./rules/ruleset.ts";
import { colonialTactics } from "./tactics.ts";

export const colonialGame: Game = {
  ruleset: colonial,
  scenarios: scenariosFor(colonial, { patrol, veldt, convoy, outpost, ransom, station }),
  tactics: colonialTactics,
  art,
  meanings,
  lessons,
  armies: async () => ({ layout: (await import("./armies/layout.ts")).COLONIAL_LAYOUT }),
  odds: async () => (await import("./odds.ts")).addOdds,
};
