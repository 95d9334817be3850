import { scenariosFor } from "../../formats/scenario.ts";
import type { Game } from "../game.ts";
import { art } from "./art.ts";
import { colonial } from "./rules/ruleset.ts";
import patrol from "./scenarios/patrol.json" with { type: "json" };
import ransom from "./scenarios/ransom.json" with { type: "json" };
import outpost from "./scenarios/outpost.json" with { type: "json" };
import convoy from "./scenarios/convoy.json" with { type: "json" };
import veldt from "./scenarios/veldt.json" with { type: "json" };
import { colonialTactics } from "./tactics.ts";

export const colonialGame: Game = {
  ruleset: colonial,
  scenarios: scenariosFor(colonial, { patrol, veldt, convoy, outpost, ransom }),
  tactics: colonialTactics,
  art,
  armies: async () => ({ layout: (await import("./armies/layout.ts")).COLONIAL_LAYOUT }),
  odds: async () => (await import("./odds.ts")).addOdds,
};
