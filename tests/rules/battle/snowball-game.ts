/** The test ruleset as a whole game: a scenario, and the little that the computer must be told. */
import { scenariosFor } from "../../../src/formats/scenario.ts";
import { snowballs } from "./snowballs.ts";

const side = (id, edge) => ({
  id,
  name: id,
  colour: "#aa3322",
  team: id,
  edge,
  deployment: null,
  briefing: "",
  aims: [],
});
const squad = (id, x) => ({
  id,
  name: id,
  side: id,
  at: { x, y: 20 },
  facing: 0,
  members: [{ troop: "child", at: [{ x, y: 20 }] }],
});

const yard = {
  version: 1,
  ruleset: "snowballs",
  name: "The yard",
  description: "",
  settings: { rounds: 3 },
  table: { width: 60, height: 40, land: "meadow", areas: [], walls: [] },
  places: [],
  sides: [side("red", "west"), side("blue", "east")],
  squads: [squad("red", 10), squad("blue", 50)],
};

export const snowballGame = {
  ruleset: snowballs,
  scenarios: scenariosFor(snowballs, { yard }),
  tactics: {
    appraisals: [{ action: snowballs.figureActions[0], range: () => 30, gain: () => 1 }],
    shot: snowballs.figureActions[0],
    strength: () => 1,
    threat: () => ({ pace: 12, charge: 0, blow: 0, range: 30, shot: 0.5 }),
    terrainCosts: () => ({ name: "", difficult: 1, wallCost: () => Infinity }),
    gaitCost: () => 0,
    chargeGain: () => 0,
    touchGain: () => 0,
    rank: () => 0,
  },
};
