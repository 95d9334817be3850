import { describe, expect, test } from "vitest";
import { campaign } from "../../src/games/colonial/campaign/rules/ruleset.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { colonialTactics } from "../../src/games/colonial/tactics.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { deployment } from "../../src/opponent/deployment.ts";
import { Opponent } from "../../src/opponent/opponent.ts";
import { planFor } from "../../src/opponent/planner.ts";
import { reasonFor } from "../../src/opponent/reasons.ts";
import { playOut, think } from "../../src/opponent/simulator/self-play.ts";
import { figureOf } from "../../src/rules/battle/forces.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { isRefusal } from "../../src/rules/commands/refusal.ts";
import { seededDice, seededPick } from "../../src/rules/dice/seeded.ts";
import { contains } from "../../src/rules/geometry/polygon.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { thingSchema } from "../../src/rules/things/thing.ts";
import { namesOf } from "../../src/view/language/words.ts";
import { WORDS } from "../formats/reading.ts";
import { act, table, wall } from "../rules/game.ts";
import { holding, Sparring } from "./sparring.ts";

const SQUADS = (x, y) => ({
  red: { ann: ["private", 20, 50], al: ["private", 20, 54] },
  blue: { bob: ["warrior", 60, 50], sly: ["warrior", x, y, { hidden: true }] },
});

function hard(squads, diceSeed) {
  const game = new Sparring(colonial, squads, { settings: { rounds: 3 } });
  game.give({ type: "assign", squads: ["red"], computer: true, level: "hard" });
  game.dice = seededDice(diceSeed);
  return game;
}

describe("the hard level", () => {
  test("plans and acts the same wherever a hidden enemy is, and whatever dice are to come", () => {
    const decisions = [1, 2, 3, 4].map((seed) => {
      const pick = seededPick(seed);
      const { opponent } = hard(SQUADS(30 + pick(100), 70 + pick(100)), seed);
      const request = opponent.toPlan();
      const plan = think(GAMES.get("colonial"), request);
      opponent.follow(request, plan);
      return JSON.stringify([request.battle.figures, request.seed, plan, opponent.toPlan(), opponent.next()]);
    });
    expect(new Set(decisions).size).toBe(1);
  });

  test.each([
    ["hard", "warlord", true],
    ["hard", "raiderArcher", false],
    ["normal", "warlord", false],
  ])("at %s, a swordsman who is held by a %s raises his shield: %s", (level, foe, shielding) => {
    const squads = {
      red: { ann: ["swordsman", 20, 50], al: ["archer", 150, 150] },
      blue: { bob: [foe, 22.5, 50] },
    };
    const game = new Sparring(heroic, squads, { computer: [], settings: { rounds: 9 } });
    game.give({ type: "assign", squads: ["red"], computer: true, level });
    const actions = [];
    for (let goes = 0; goes < 6 && game.battle.turn.phase === "move"; goes++) {
      actions.push(...game.computerPlays().map(({ action }) => action));
      const { pending } = game.battle;
      game.give(pending ? answerTo(pending, pending.question.suggested) : act("finishMoving"));
    }
    expect(actions).toContain("finishMoving");
    expect(actions.includes("raiseShield")).toBe(shielding);
  });

  test("departs from its usual posture only where the trials show a better one", () => {
    const request = hard(SQUADS(90, 90), 1).opponent.toPlan();
    const planIf = (isBetter) =>
      planFor(GAMES.get("colonial"), request, (battle, _side, plan) =>
        isBetter(plan.red) ? { ...battle, figures: battle.figures.filter(({ id }) => id !== "bob") } : battle,
      ).red;
    expect(planIf(() => false)).toEqual(colonialTactics.posture);
    expect(planIf(({ pull }) => pull < 0).pull).toBeLessThan(0);
  });

  test("repeats a battle from its seed", () => {
    const { start } = hard(SQUADS(90, 90), 1).journal;
    const play = () =>
      playOut(
        GAMES.get("colonial"),
        { ...start, squads: start.squads.map((squad) => ({ ...squad, level: "hard" })) },
        5,
      ).entries;
    expect(play()).toEqual(play());
  });
});

describe("the computer", () => {
  test("says why, in every language", () => {
    const game = new Sparring(colonial, SQUADS(90, 90));
    const reason = reasonFor(game.opponent.next());
    for (const words of Object.values(WORDS))
      expect(words.say(reason, namesOf(game.battle))).toMatch(/^(ann|al)\b[^{}]+$/);
  });

  test("finds a 4 cm door on a 2,000 cm table", () => {
    const walls = [wall([1000, 0], [1000, 1030]), wall([1000, 1034], [1000, 2000])];
    const squads = { red: { ann: ["swordsman", 985, 1000] }, blue: { bob: ["swordsman", 1900, 1900] } };
    const game = new Sparring(heroic, squads, {
      ...holding(1015, 1000, 9),
      table: table({ width: 2000, height: 2000, walls }),
    });
    expect(game.playOut().result.winners).toEqual(["red"]);
  });

  test("fetches a thing, and takes it off the table", () => {
    const things = [
      thingSchema.parse({
        id: "gold",
        name: "Gold",
        kind: "loot",
        at: { x: 30, y: 60 },
        base: 2,
        tags: ["gold"],
      }),
    ];
    const sides = { red: { aims: [{ kind: "exit", edge: "west", tag: "gold", points: 5 }] } };
    for (const [ruleset, troop] of [
      [colonial, "warrior"],
      [heroic, "swordsman"],
    ]) {
      const squads = { red: { ann: [troop, 15, 50], al: [troop, 15, 20] }, blue: { bob: [troop, 190, 190] } };
      expect(
        new Sparring(ruleset, squads, { things, sides, settings: { rounds: 7 } }).playOut().things[0].state,
      ).toBe("exited");
    }
  });

  test.each([
    ["destroys an enemy's wagon that it could not keep", 40, "destroyThing"],
    ["captures one that is unguarded", 150, "takeThing"],
  ])("%s", (_name, x, action) => {
    const things = [
      thingSchema.parse({
        id: "cart",
        name: "Cart",
        kind: "wagon",
        at: { x: 25, y: 50 },
        base: 6,
        side: "blue",
        tags: ["cart"],
      }),
    ];
    const sides = { red: { aims: [{ kind: "hunt", tag: "cart", points: 5 }] } };
    const blue = { bob: ["private", x, 46], bill: ["private", x, 50], ben: ["private", x, 54] };
    const game = new Sparring(colonial, { red: { ann: ["warrior", 20, 50] }, blue }, { things, sides });
    expect(game.computerPlays().find(({ option }) => option === "cart")).toMatchObject({ action });
  });

  test("mounts a horse that stands beside it", () => {
    const game = new Sparring(colonial, {
      red: { ann: ["basuto", 20, 50], nag: ["horse", 23.5, 50] },
      blue: { bob: ["warrior", 190, 190] },
    });
    expect(game.computerPlays()[0]).toMatchObject({ action: "mount", target: "nag" });
  });

  test("deploys its own squads inside their zone, nearer to what they fight for", () => {
    const start = GAMES.openScenario("relics");
    const places = deployment(GAMES.get("heroic"), {
      ...start,
      squads: start.squads.map((squad) => ({ ...squad, computer: squad.side === "robbers" })),
      figures: start.figures.map((figure) => ({ ...figure, at: { x: figure.at.x, y: figure.at.y - 18 } })),
    });
    expect(places.length).toBeGreaterThan(0);
    for (const { figure, at } of places)
      expect([figureOf(start, figure).side, contains(start.sides[1].deployment, at)]).toEqual([
        "robbers",
        true,
      ]);
  });

  test("marches on the campaign map", () => {
    const start = GAMES.openScenario("veldtMap");
    const journal = new Journal(campaign, {
      ...start,
      squads: start.squads.map((squad) => ({ ...squad, computer: true })),
    });
    const give = (command) =>
      submit(
        journal,
        { id: String(journal.entries.length), command, sender: { id: "gm", gm: true, squads: [] } },
        seededDice(1),
      );
    give({ type: "begin" });
    const opponent = new Opponent(GAMES.get(journal.ruleset.id), journal, { pick: seededPick(1) });
    for (let commands = 0; journal.battle.round < 3 && commands < 200; commands++)
      expect(isRefusal(give(opponent.next()))).toBe(false);
    const moved = journal.battle.figures.filter((banner, place) => banner.at !== start.figures[place].at);
    expect(moved.length).toBeGreaterThan(start.figures.length / 2);
  });
});
