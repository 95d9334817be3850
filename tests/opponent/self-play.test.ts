import { describe, expect, it } from "vitest";
import { equalForces, FORCES } from "../../bench/equal-forces.ts";
import { faultsIn, playChecked } from "../../bench/faults.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { nearestEnemy } from "../../src/opponent/baselines/nearest.ts";
import { randomPlay } from "../../src/opponent/baselines/random.ts";
import { playOut } from "../../src/opponent/simulator/self-play.ts";
import { tactician } from "../../src/opponent/tactician/tactician.ts";
import { battleOf } from "../rules/game.ts";

const PLAYERS = { random: randomPlay, nearest: nearestEnemy, opponent: tactician };
const PAIRINGS = [
  "random random",
  "random opponent",
  "nearest random",
  "opponent nearest",
  "opponent opponent",
];

describe("the rules hold after every command", () => {
  it.each([
    ...["patrol", "ford"].flatMap((id) => PAIRINGS.map((pairing) => [id, pairing, 8])),
    ["veldt", "random opponent nearest", 4],
    ["barricade", "random opponent", 4],
  ])("in %s, played by: %s", (id, pairing, rounds) => {
    const scenario = GAMES.openScenario(id);
    const start = { ...scenario, settings: { ...scenario.settings, rounds } };
    const players = pairing.split(" ").map((name) => PLAYERS[name]);
    const strategies = new Map(start.sides.map((side, place) => [side.id, players[place % players.length]]));
    expect(playChecked(start, 7, strategies).battle.stage).toBe("over");
  });
});

describe("the checks notice", () => {
  const ring = { a: [2.5, 0], b: [-2.5, 0], c: [0, 2.5], d: [0, -2.5] };

  it("bases that overlap", () => {
    const battle = battleOf(colonial, { red: { ann: ["private", 10, 10], amy: ["private", 12, 10] } });
    expect([...faultsIn(colonial, battle)]).toContain("ann overlaps amy");
  });

  it("four on one", () => {
    const blue = Object.fromEntries(
      Object.entries(ring).map(([id, [x, y]]) => [id, ["warrior", 10 + x, 10 + y]]),
    );
    const battle = battleOf(colonial, { red: { ann: ["private", 10, 10] }, blue });
    expect([...faultsIn(colonial, battle)]).toContain("more than three are on ann");
  });

  it("Might that was never there", () => {
    const battle = battleOf(heroic, { red: { ann: ["swordsman", 10, 10] } });
    const figures = battle.figures.map((each) => ({
      ...each,
      condition: { ...each.condition, mightSpent: 1 },
    }));
    expect([...faultsIn(heroic, { ...battle, figures })]).toEqual(["ann has less than no might"]);
  });

  it("a battle in which it is nobody's move", () => {
    const battle = battleOf(colonial, { red: { ann: ["private", 10, 10] } }, { stage: "playing" });
    expect([...faultsIn(colonial, battle)]).toEqual(["nobody can act"]);
  });
});

it.each(["colonial", "heroic"])("the opponent beats random play by the %s rules", (ruleset) => {
  const wins = FORCES[ruleset].flatMap((force) =>
    ["east", "west"].flatMap((other) =>
      [1, 2].filter((seed) => {
        const { result } = playOut(
          GAMES.get(ruleset),
          equalForces(ruleset, force, 3),
          seed,
          new Map([[other, randomPlay]]),
        ).battle;
        return result.winners.some((side) => side !== other);
      }),
    ),
  );
  expect(wins.length).toBeGreaterThanOrEqual(7);
});
