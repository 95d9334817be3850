import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { standsAt } from "../../src/rules/geometry/firing-slits.ts";
import { stationTable } from "./station-plan.ts";

const { table, figures } = GAMES.openScenario("station");

test("the station's terrain is what the Set-up tools make of its plan", () => {
  expect(table).toEqual(stationTable());
});

test("every wall but the barricade is part of a building", () => {
  const owners = table.walls.filter(({ look }) => look !== "sandbags").map(({ partOf }) => partOf);
  expect(new Set(owners)).toEqual(new Set(["house", "store"]));
});

test("a defender starts at each of the five loopholes that face the attack", () => {
  const facing = table.walls.filter(({ kind, from }) => kind === "loophole" && from.x === 52);
  const manned = facing.map((loophole) => figures.find((figure) => standsAt(figure, loophole))?.side);
  expect(manned).toEqual(Array(5).fill("garrison"));
});
