import barricade from "../../../seeds/heroic/scenarios/barricade.json" with { type: "json" };
import beacon from "../../../seeds/heroic/scenarios/beacon.json" with { type: "json" };
import ford from "../../../seeds/heroic/scenarios/ford.json" with { type: "json" };
import pass from "../../../seeds/heroic/scenarios/pass.json" with { type: "json" };
import relics from "../../../seeds/heroic/scenarios/relics.json" with { type: "json" };
import { scenariosFor } from "../../formats/scenario.ts";
import type { Game } from "../game.ts";
import { art } from "./art.ts";
import { lessons, meanings } from "./meanings.ts";
import { heroic } from "./rules/ruleset.ts";
import { heroicTactics } from "./tactics.ts";

export const heroicGame: Game = {
  ruleset: heroic,
  scenarios: scenariosFor(heroic, { ford, barricade, relics, beacon, pass }),
  tactics: heroicTactics,
  art,
  meanings,
  lessons,
  armies: async () => (await import("./armies/formats.ts")).HEROIC_FORMATS,
  odds: async () => (await import("./odds.ts")).addOdds,
};
