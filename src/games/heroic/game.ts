import { scenariosFor } from "../../formats/scenario.ts";
import type { Game } from "../game.ts";
import { art } from "./art.ts";
import { heroic } from "./rules/ruleset.ts";
import barricade from "./scenarios/barricade.json" with { type: "json" };
import pass from "./scenarios/pass.json" with { type: "json" };
import beacon from "./scenarios/beacon.json" with { type: "json" };
import relics from "./scenarios/relics.json" with { type: "json" };
import ford from "./scenarios/ford.json" with { type: "json" };
import { heroicTactics } from "./tactics.ts";

export const heroicGame: Game = {
  ruleset: heroic,
  scenarios: scenariosFor(heroic, { ford, barricade, relics, beacon, pass }),
  tactics: heroicTactics,
  art,
  armies: async () => (await import("./armies/formats.ts")).HEROIC_FORMATS,
  odds: async () => (await import("./odds.ts")).addOdds,
};
