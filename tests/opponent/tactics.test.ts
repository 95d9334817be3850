import { describe, expect, it } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { gap, touchesWall } from "../../src/rules/geometry/base.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { area, wall } from "../rules/game.ts";
import { holding, Sparring } from "./sparring.ts";

const set = (figure, condition) => ({ type: "set", figure, changes: { condition } });
const LOW = { kind: "low", height: 1.5 };

describe.each([
  ["colonial", colonial, "warrior"],
  ["heroic", heroic, "swordsman"],
])("finding the way, by the %s rules", (_, ruleset, troop) => {
  const reaches = (terrain, rounds, blue = { bob: [troop, 195, 195] }) =>
    new Sparring(
      ruleset,
      { red: { ann: [troop, 40, 40] }, blue },
      { ...holding(70, 40, rounds), ...terrain },
    ).playOut().result.winners;

  it("backs out of a blind alley that points at its goal", () => {
    const walls = [wall([30, 30], [48, 30]), wall([48, 30], [48, 50]), wall([48, 50], [30, 50])];
    expect(reaches({ walls }, 10)).toEqual(["red"]);
  });

  it("finds the one gap in a river", () => {
    const water = { ground: "impassable", look: "water" };
    expect(reaches({ areas: [area(50, 0, 56, 66, water), area(50, 72, 56, 200, water)] }, 12)).toEqual([
      "red",
    ]);
  });

  it("crosses a low wall that it cannot go round", () => {
    expect(reaches({ walls: [wall([52, 0], [52, 200], LOW)] }, 8)).toEqual(["red"]);
  });
});

describe("colonial tactics", () => {
  const rifleman = { ann: ["private", 20, 50] };

  it("fires at the man in the open, not at a nearer one behind a wall", () => {
    const blue = { near: ["private", 45, 50], open: ["private", 20, 80] };
    const game = new Sparring(colonial, { red: rifleman, blue }, { walls: [wall([43, 45], [43, 55], LOW)] });
    expect(game.opponent.next()).toMatchObject({ action: "fire", target: "open" });
  });

  it("spends an order on aiming when it has one", () => {
    const red = { ...rifleman, chief: ["lieutenant", 10, 50] };
    const game = new Sparring(colonial, { red, blue: { bob: ["private", 55, 50] } });
    expect(game.opponent.next()).toMatchObject({ action: "aimedFire", figures: ["ann"] });
  });

  it("reloads an empty rifle", () => {
    const game = new Sparring(colonial, { red: rifleman, blue: { bob: ["private", 55, 50] } });
    game.give(set("ann", { fired: { rifle: 1 } }));
    expect(game.opponent.next()).toMatchObject({ action: "reload" });
  });

  it("takes its stand behind the wall when it is under fire", () => {
    const shelter = wall([73, 35], [73, 45], LOW);
    const squads = { red: { ann: ["warrior", 68, 40] }, blue: { bob: ["private", 120, 40] } };
    const game = new Sparring(colonial, squads, { ...holding(70, 40, 8), walls: [shelter] });
    game.computerPlays();
    expect(game.figure("ann").at.x).toBeLessThan(73);
    expect(touchesWall(game.figure("ann"), shelter)).toBe(true);
  });

  it("launches a native squad that has more warriors in reach than orders", () => {
    const warriors = Array.from({ length: 8 }, (_, n) => [`w${n}`, ["warrior", 50, 30 + 4 * n]]);
    const soldiers = Array.from({ length: 6 }, (_, n) => [`p${n}`, ["private", 68, 32 + 5 * n]]);
    const red = { ...Object.fromEntries(warriors), chief: ["induna", 44, 44] };
    const game = new Sparring(colonial, { red, blue: Object.fromEntries(soldiers) });
    expect(game.computerPlays().map(({ action }) => action)).toContain("massCharge");
  });

  it("fetches the cattle and leads them home", () => {
    const squads = {
      red: { ann: ["warrior", 20, 40], ox: ["ox", 40, 50, { tags: ["cattle"] }] },
      blue: { bob: ["warrior", 195, 195] },
    };
    const sides = { red: { aims: [{ kind: "bring", place: "goal", tag: "cattle", points: 3 }] } };
    const game = new Sparring(colonial, squads, { ...holding(70, 40, 9), sides });
    expect(game.playOut().result.points.red).toBe(3);
  });
});

describe("heroic tactics", () => {
  it("sets two on one weak enemy rather than one on a hero", () => {
    const red = { ann: ["swordsman", 50, 48], amy: ["swordsman", 50, 52] };
    const game = new Sparring(
      heroic,
      { red, blue: { hero: ["warlord", 58, 43], bob: ["raider", 59, 52] } },
      { settings: { rounds: 1 } },
    );
    game.playOut();
    const ends = game.journal.entries
      .flatMap(({ command }) => command.moves ?? [])
      .map(({ through }) => through.at(-1));
    const bob = game.journal.start.figures.find(({ id }) => id === "bob");
    expect(ends.map((at) => gap({ at, base: 2.5 }, bob) < 0.05)).toEqual([true, true]);
  });

  it("goes no further than half a move with a bow that has a mark", () => {
    const squads = { red: { ann: ["archer", 20, 40] }, blue: { bob: ["raiderArcher", 20, 80] } };
    const game = new Sparring(heroic, squads, { ...holding(70, 40, 20) });
    game.playOut();
    const commands = game.journal.entries.map(({ command }) => command);
    expect(commands.find(({ type }) => type === "move").gait).toBe("moveAndShoot");
    expect(commands.map(({ action }) => action)).toContain("shoot");
  });
});
