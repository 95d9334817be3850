/** Processor time to put figures on tables that have room for them, and on some that have not. Run: npm run bench:draw-up */
import { movedOnto } from "../src/formats/maps/moved-onto.ts";
import { readScenarioFile, writeScenarioFile } from "../src/formats/scenario.ts";
import { colonial } from "../src/games/colonial/rules/ruleset.ts";
import { deployment } from "../src/opponent/deployment.ts";
import { GAMES } from "../src/games/index.ts";
import { withArmy } from "../src/rules/battle/deploy.ts";
import { setUpFaults, withFaultsFixed } from "../src/rules/battle/set-up-faults.ts";
import { Arrival } from "../src/rules/scenario/arrival.ts";
import { area, battleOf, table } from "../tests/rules/game.ts";

const FIGURES = 1990;
const IMPASSABLE = { ground: "impassable" };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const crag = (index) => {
  const [x, y] = [(index % 50) * 6, Math.floor(index / 50) * 6];
  return area(x, y, x + 5, y + 5, IMPASSABLE);
};

const TABLES = {
  "3 m, open": table({ width: 300, height: 300 }),
  "1 m, too small": table({ width: 100, height: 64 }),
  "20 m, a lake but for one corner": table({
    width: 2000,
    height: 2000,
    areas: [area(0, 0, 1850, 2000, IMPASSABLE), area(1850, 0, 2000, 1850, IMPASSABLE)],
  }),
  "3 m, 2,500 crags and no room": table({ width: 300, height: 300, areas: times(2500, crag) }),
};

const { private: man } = colonial.troops(colonial.tables);
const pair = battleOf(colonial, { red: { ann: [man, 10, 10] }, blue: { bob: [man, 90, 10] } });
const armyOf = (squads, troopOf = () => man) => ({
  ruleset: colonial,
  squads: times(squads, (index) => ({
    name: "",
    members: [{ count: FIGURES / squads, troop: troopOf(index) }],
  })),
});
const withOneSquad = (battle) => withArmy(battle, armyOf(1), battle.sides[0]);
const changed = (battle, change) => ({
  ...battle,
  figures: battle.figures.map((figure) => (figure.squad === "squad1" ? { ...figure, ...change } : figure)),
});

/** Each prepares, and returns what is timed. */
const JOBS = {
  "Scenario file": (battle) => {
    const file = JSON.parse(writeScenarioFile(colonial, battle));
    file.squads[1].members = [{ troop: "private", count: FIGURES }];
    return () => setUpFaults(colonial, readScenarioFile(colonial, file).battle);
  },
  "Army of 10 squads": (battle) => () => withArmy(battle, armyOf(10), battle.sides[0]),
  "A squad and a size for each": (battle) => () =>
    withArmy(
      battle,
      armyOf(FIGURES, (index) => ({ ...man, base: 6 - index / 500 })),
      battle.sides[0],
    ),
  "Mending a heap": (battle) => {
    const heap = changed(withOneSquad(battle), { at: { x: 20, y: 20 } });
    return () => withFaultsFixed(heap);
  },
  "Onto a map": (battle) => {
    const before = withOneSquad({ ...battle, table: table() });
    return () => movedOnto(before, battle.table);
  },
  "The computer deploys": (battle) => {
    const { sides, squads, ...rest } = withArmy(battle, armyOf(10), battle.sides[0]);
    const { outline } = area(0, 0, battle.table.width, battle.table.height);
    const handedOver = {
      ...rest,
      sides: sides.map((side) => ({ ...side, deployment: outline })),
      squads: squads.map((squad) => ({ ...squad, computer: true })),
    };
    return () => deployment(GAMES.get("colonial"), handedOver);
  },
  Reserves: (battle) => {
    const waiting = changed(withOneSquad(battle), { presence: "reserve" });
    return () => {
      const arrival = new Arrival(colonial, waiting, "squad1", "east");
      return arrival
        .spots()
        .slice(0, 1)
        .map(({ along }) => arrival.places(along));
    };
  },
};

console.log(`| ${FIGURES} figures | ${Object.keys(TABLES).join(" | ")} |`);
for (const [name, prepare] of Object.entries(JOBS)) {
  const cells = Object.values(TABLES).map((ground) => {
    const job = prepare({ ...pair, table: ground });
    const start = process.cpuUsage();
    job();
    const { user, system } = process.cpuUsage(start);
    return `${((user + system) / 1000).toFixed(0)} ms`;
  });
  console.log(`| ${[name, ...cells].join(" | ")} |`);
}
