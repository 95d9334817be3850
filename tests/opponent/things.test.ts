import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { selfPlay } from "../../src/opponent/simulator/self-play.ts";
import { setUpFaults } from "../../src/rules/battle/set-up-faults.ts";
import { gap } from "../../src/rules/geometry/base.ts";
import { BOTH, Story } from "../rules/both-games.ts";
import { act, battleOf, move, wall } from "../rules/game.ts";
import { thing } from "../rules/things/yard.ts";

function playedUntil(start, isDone, seed = 1) {
  let last;
  for (last of selfPlay(GAMES.get(start.ruleset), start, seed)) if (isDone(last.battle)) break;
  return last.battle;
}

test.each(["convoy", "outpost", "ransom", "station", "relics"])("nobody in %s starts on a thing", (id) => {
  const start = GAMES.scenarios[id].open();
  expect(setUpFaults(GAMES.get(start.ruleset).ruleset, start)).toEqual([]);
});

describe("the outpost's gun", () => {
  const start = GAMES.scenarios.outpost.open();

  test("is crewed by a player in the first round, and fired from where it stands in the second", () => {
    const { ruleset } = GAMES.get(start.ruleset);
    const story = new Story(ruleset, start);
    story.give({ type: "begin" });
    while (!story.battle.turn.sides.includes("garrison")) story.goOn();
    const [gun] = start.things;
    const garrison = story.battle.figures.filter(({ side }) => side === "garrison");
    const crew = garrison.toSorted((a, b) => gap(a, gun) - gap(b, gun)).slice(0, 2);
    for (const { id, at } of crew) story.give(move(id, [[gun.at.x - 4, at.y]]));
    const [{ id }] = crew;
    story.give(act("takeThing", id));
    story.toRound(2);
    while (!story.battle.turn.sides.includes("garrison")) story.goOn();
    // The impi starts out of sight, so one warrior is brought up.
    const target = story.battle.figures.find(({ side, presence }) => side === "impi" && presence === "table");
    story.put(target.id, 50, 33);
    story.give(act("fireGun", id, target.id));
    expect(story.battle.things).toMatchObject([{ at: gun.at, firedIn: 2 }]);
  });

  test("is fired from there by the computer within three rounds, unless its crew are hit or have a better shot", () => {
    const isDone = ({ things, round }) => things[0].firedIn > 0 || round > 3;
    const guns = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => playedUntil(start, isDone, seed).things[0]);
    expect(guns.find(({ firedIn }) => firedIn > 0)?.at).toEqual(start.things[0].at);
  });
});

test.each(BOTH)("$id: the computer takes a wagon round a low wall", ({ ruleset, man }) => {
  const start = battleOf(
    ruleset,
    { red: { ann: [man, 24.25, 50] }, blue: { bob: [man, 195, 195] } },
    {
      things: [thing("wagon", 20, 50, { tags: ["prize"] })],
      walls: [wall([35, 35], [35, 65], { kind: "low", height: 2 })],
      places: [{ id: "camp", name: "Camp", at: { x: 55, y: 50 }, radius: 8 }],
      sides: { red: { aims: [{ kind: "bring", place: "camp", tag: "prize", points: 5 }] } },
      settings: { rounds: 9 },
    },
  );
  expect(playedUntil(start, ({ things }) => things[0].at.x > 42).things[0].at.x).toBeGreaterThan(42);
});
