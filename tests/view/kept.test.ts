import { describe, expect, test } from "vitest";
import { BATTLE_VERSION } from "../../src/formats/battles/versions.ts";
import { GAMES } from "../../src/games/index.ts";
import { freeName } from "../../src/view/names.ts";
import { ownScenariosField } from "../../src/view/stores/own-scenarios.ts";
import { WORDS } from "../formats/reading.ts";
import { memoryStore } from "./memory-host.ts";

const PATROL = GAMES.openScenario("patrol");

describe("a free name", () => {
  test.each([
    ["Ford", [], "Ford"],
    ["Ford", ["Ford", "Ford (2)"], "Ford (3)"],
    ["Ford (2)", ["Ford (2)"], "Ford (3)"],
    ["Ulundi (1879)", ["Ulundi (1879)"], "Ulundi (1879) (2)"],
    ["x".repeat(200), ["x".repeat(200)], `${"x".repeat(196)} (2)`],
  ])("case %#", (name, taken, free) => {
    expect(freeName(WORDS.en, name, taken)).toBe(free);
  });

  test("a numbered shipped name is still read in each language", () => {
    const name = freeName(WORDS.en, PATROL.name, [WORDS.en.name(PATROL.name)]);
    for (const words of Object.values(WORDS)) expect(words.name(name)).toBe(`${words.name(PATROL.name)} (2)`);
  });
});

test("scenarios that were stored without ids are each changed alone, also from a window that is out of date", async () => {
  const battles = ["Dawn", "Noon", "Dusk"].map((name) => ({ ...PATROL, name }));
  const host = { games: GAMES, worldStore: memoryStore({ scenarios: { version: BATTLE_VERSION, battles } }) };
  const [dawn, noon] = ownScenariosField(host).items();
  await dawn.remove();
  await noon.at("battle").at("name").set("Midday");
  expect(await dawn.remove()).toEqual({ key: "form.gone" });
  expect(ownScenariosField(host).value.map(({ battle }) => battle)).toEqual([
    { ...PATROL, name: "Midday" },
    battles[2],
  ]);
});
