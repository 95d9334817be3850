/** How long the hard level takes over a plan for a side of about forty, in each round of the barricade. */
import { GAMES } from "../../src/games/index.ts";
import { selfPlay, think } from "../../src/opponent/simulator/self-play.ts";
import { median, reportTime } from "../race.ts";

const MILLISECONDS_FOR_A_MOVE = 3000;

const times: number[] = [];
const scenario = GAMES.openScenario("barricade");
const game = GAMES.get(scenario.ruleset);
for (const { battle } of selfPlay(game, scenario, 1)) {
  if (battle.pending || battle.stage !== "playing" || battle.round <= times.length) continue;
  const squads = battle.squads.map((squad) => ({ ...squad, level: "hard" as const }));
  const start = performance.now();
  think(game, { battle: { ...battle, squads }, side: "town", seed: battle.round });
  times.push(performance.now() - start);
}
reportTime("The hard level's plan for 40 figures, the median round", median(times), MILLISECONDS_FOR_A_MOVE);
