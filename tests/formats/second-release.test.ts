/** What the release with battles of version 2 saved. These files are never written again. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readLibrary, writeLibrary } from "../../src/formats/armies/library.ts";
import { readBattleFile, writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { readJournal } from "../../src/formats/battles/journal.ts";
import { houseRulesIn, writeHouseRulesFile } from "../../src/formats/house-rules/house-rules.ts";
import { readOwnScenarios } from "../../src/formats/own-scenarios.ts";
import { setUpScenario, writeScenarioFile } from "../../src/formats/scenario.ts";
import { readEntries, readHeading, storedJsonOf } from "../../src/foundry/projection/record.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { Opponent } from "../../src/opponent/opponent.ts";
import { figureOf } from "../../src/rules/battle/forces.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { isRefusal } from "../../src/rules/commands/refusal.ts";
import { seededDice, seededPick } from "../../src/rules/dice/seeded.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { suggestedCost } from "../../src/rules/ruleset/costs.ts";
import { SHIPPED_RULES, TERROR } from "../../src/rules/special/shipped-rules.ts";
import { isTerror } from "../../src/rules/special/special-rule.ts";
import { scoreOf } from "../../src/rules/victory/aims.ts";
import { readStoredBattles, storeEntry } from "../../src/table/stored-battles.ts";
import { cardOf } from "../../src/view/card/card.ts";
import { renderCard } from "../../src/view/card/render-card.ts";
import { act, GM } from "../rules/game.ts";
import { armyIn, troopsIn, WORDS } from "./reading.ts";
import { storeOf } from "./stored-formats.ts";

const text = (name) => readFileSync(new URL(`second-release/${name}`, import.meta.url), "utf8");
const saved = (name) => JSON.parse(text(`${name}.json`));
const fromFile = (name) => readBattleFile(GAMES, text(`${name}.json`)).journal;
const namesOf = ({ rules = [] }) => rules.map(({ name }) => name.replace("@special.shipped.", ""));
const banner = (within) => [{ ...SHIPPED_RULES.banner, within }];

/** What that release itself said of each battle. */
const FACTS = saved("facts");

function send(journal, command) {
  const { length } = journal.entries;
  return submit(journal, { id: `new${length}`, command, sender: GM }, seededDice(length));
}

function fromWorld() {
  const record = saved("world").JournalEntry.find(storedJsonOf);
  const entries = readEntries(new Map(record.pages.map((page) => [page._id, page])));
  return readJournal(GAMES, readHeading(record._id, record).start, [...entries]);
}

describe.each([
  ["the heroic file", "heroic", () => fromFile("heroic")],
  ["the colonial file", "colonial", () => fromFile("colonial")],
  ["the campaign's file", "campaign", () => fromFile("campaign")],
  [
    "the browser's battle",
    "heroic",
    () => readStoredBattles(storeOf(saved("browser-store"))).journals.get("1"),
  ],
  ["the world's battle", "heroic", fromWorld],
])("%s", (_, name, open) => {
  const { round, figures, points, terrifying, log } = FACTS[name];

  test("stands as it stood, with the same points", () => {
    const { battle, ruleset } = open();
    expect({
      round: battle.round,
      figures: battle.figures.map(({ id, presence, at }) => `${id} ${presence} ${at.x} ${at.y}`),
      points: battle.sides.map((side) => scoreOf(battle, side, ruleset.headcount)),
    }).toEqual({ round, figures, points });
  });

  test("has the same terrifying figures after every command", () => {
    const { ruleset, start, entries } = open();
    const journal = new Journal(ruleset, start);
    const now = () =>
      journal.battle.figures.flatMap(({ id, rules }) => (rules.some(isTerror) ? id : [])).join(" ");
    expect([now(), ...entries.map((entry) => (journal.append(entry), now()))]).toEqual(terrifying);
  });

  test("has the same log, in words", () => {
    const journal = open();
    const cards = [...journal.entries.keys()].flatMap((place) => cardOf(GAMES, journal, place) ?? []);
    expect(cards.map(({ lines }) => lines.map((line) => line.note ?? line.reason).join(" "))).toEqual(log);
    expect(cards.map((card) => renderCard(WORDS.it, card)).join()).not.toMatch(/SCARAMUCCIA|\{\w+\}/);
  });

  test("is taken back, command by command, to its start, and is saved again", () => {
    const journal = open();
    while (!isRefusal(send(journal, { type: "rewind" })));
    expect(journal.battle).toEqual(journal.start);
    expect(readBattleFile(GAMES, writeBattleFile(journal)).journal.battle).toEqual(journal.start);
  });

  test("plays on, and is saved again", () => {
    const journal = open();
    const { length } = journal.entries;
    send(journal, { type: "assign", squads: journal.battle.squads.map(({ id }) => id), computer: true });
    const opponent = new Opponent(GAMES.get(journal.ruleset.id), journal, { pick: seededPick(1) });
    const { pending } = journal.battle;
    if (pending) send(journal, answerTo(pending, "1 1"));
    send(journal, { type: "edit", edits: [{ of: "settings", was: {}, set: { dice: "rolled" } }] });
    for (let step = 0; step < 25 && journal.battle.stage === "playing"; step++)
      send(journal, opponent.next());
    expect(journal.entries.length).toBeGreaterThan(length + 5);
    expect(readBattleFile(GAMES, writeBattleFile(journal)).journal.battle).toEqual(journal.battle);
  });
});

describe("the heroic battle", () => {
  test("keeps each figure's own rules beside its terror", () => {
    const { battle } = fromFile("heroic");
    expect(
      ["wight", "wraith", "wraith-mount", "bob", "both"].map((id) => namesOf(figureOf(battle, id))),
    ).toEqual([["onFoot", "terror"], ["bodyguard", "terror"], [], ["terror"], ["terror"]]);
  });

  test("has a condition for each old circumstance", () => {
    const is = (state, not = false) => [{ kind: "is", not, subject: "figure", state }];
    expect(figureOf(fromFile("heroic").battle, "ann").rules.map(({ when }) => when)).toEqual([
      [],
      is("charging"),
      is("still"),
      is("mounted"),
      is("mounted", true),
      is("inCover"),
      is("led"),
    ]);
  });

  test("keeps its banner's house-ruled range", () => {
    expect(fromFile("heroic").battle.tables.gear.banner.rules).toEqual(banner(12));
  });

  test("goes on from its open question: the test to charge a terrifying figure", () => {
    const journal = fromFile("heroic");
    const { events } = send(journal, answerTo(journal.battle.pending, "1 1"));
    // Two ones and Courage 4 make the 10 that is needed, with four of the figure's rules at +1 each.
    expect(events.flatMap(({ note }) => note ?? [])).toEqual(["advances", "chargesHome"]);
  });

  test("opens with any of its entries stored again by this version, and with new ones after them", async () => {
    const journal = fromFile("heroic");
    const { length } = journal.entries;
    while (!isRefusal(send(journal, { type: "rewind" })));
    for (const parity of [0, 1]) {
      const store = storeOf(saved("browser-store"));
      for (const [place, entry] of journal.entries.entries())
        if (place >= length || place % 2 === parity)
          await storeEntry(
            store,
            "1",
            { start: journal.start, entries: journal.entries.slice(0, place) },
            entry,
          );
      expect(readStoredBattles(store).journals.get("1").entries).toEqual(journal.entries);
    }
  });
});

test.each(["heroic", "colonial"])(
  "the %s battle's event that repeats each round is next due in the next round",
  (name) => {
    const journal = fromFile(name);
    while (journal.battle.pending) send(journal, { type: "rewind" });
    send(journal, { type: "edit", edits: [{ of: "settings", was: {}, set: { dice: "rolled" } }] });
    const bells = () =>
      journal.entries
        .flatMap(({ events }) => events)
        .filter((event) => event.note === "message" && event.values.text === "A bell");
    expect(bells()).toHaveLength(3);
    while (journal.battle.round < 4 || journal.battle.pending) {
      const { battle, ruleset } = journal;
      const { pending } = battle;
      const command = pending
        ? answerTo(pending, pending.question.suggested)
        : act(ruleset.turnActions.find((each) => each.suits(battle)).id);
      expect(isRefusal(send(journal, command))).toBe(false);
    }
    expect(bells()).toHaveLength(4);
  },
);

test("the colonial battle keeps who holds the wagon and who leads the mule", () => {
  const { battle, ruleset } = fromFile("colonial");
  const letGo = ruleset.figureActions.find(({ id }) => id === "letGo");
  expect(battle.things).toMatchObject([{ id: "cart", heldBy: "ann" }]);
  expect(["amy", "lt"].map((id) => letGo.suits(battle, figureOf(battle, id)))).toEqual([true, false]);
});

test("an own scenario opens as its battle began", () => {
  expect(readOwnScenarios(GAMES, saved("browser-store").scenarios)).toEqual([
    { id: "own", battle: fromFile("colonial").start },
  ]);
});

test("a scenario file keeps terror, however it names a troop and its rules", () => {
  const battle = setUpScenario(heroic, saved("scenario"));
  expect(
    ["wight", "wraith", "wraith-mount", "bob", "named", "whole"].map((id) => namesOf(figureOf(battle, id))),
  ).toEqual([
    ["marksman", "terror"],
    ["terror"],
    ["terror"],
    [],
    ["terror", "marksman"],
    ["marksman", "terror"],
  ]);
  expect(battle.tables).toEqual(fromFile("heroic").start.tables);
  const again = setUpScenario(heroic, JSON.parse(writeScenarioFile(heroic, battle)));
  expect(again.figures.map(namesOf)).toEqual(battle.figures.map(namesOf));
});

test("the army library keeps terror, once, for troops, mounts and own profiles", () => {
  const library = readLibrary(GAMES, saved("armies"));
  const [wraith, wight] = library.armies[0].squads[0].members.map(({ troop }) => troop);
  expect([wraith, wraith.mount, wight, library.profiles[0].troop].map(namesOf)).toEqual([
    ["marksman", "terror"],
    ["terror"],
    ["terror"],
    ["terror"],
  ]);
  expect(readLibrary(GAMES, writeLibrary(GAMES, library))).toEqual(library);
});

test("a sheet's column Terrifying gives the rule, once, and its rules in JSON are read", async () => {
  expect(troopsIn(await armyIn(text("army.csv"))).map(namesOf)).toEqual([
    ["terror"],
    ["terror"],
    ["always", "charging", "still", "mounted", "onFoot", "inCover", "led"],
  ]);
});

test.each(GAMES.tableRulesets)("the shipped $id troops cost what they cost", (ruleset) => {
  const troops = ruleset.troops(ruleset.tables);
  const costs = Object.keys(FACTS.costs[ruleset.id]).map((id) => [
    id,
    suggestedCost(ruleset, troops[id], ruleset.tables),
  ]);
  expect(Object.fromEntries(costs)).toEqual(FACTS.costs[ruleset.id]);
});

describe("house rules of version 1", () => {
  const under = (overrides, id = "heroic") =>
    houseRulesIn(GAMES, { format: "scaramuccia-house-rules", version: 1, rulesets: { [id]: overrides } })
      .rules[id];

  test("keep their banners and their terrifying troop types, and are stored again", () => {
    const { rules } = houseRulesIn(GAMES, saved("house-rules"));
    const { gear, troops } = rules.heroic;
    expect([gear.banner, gear.horn, gear.shield].map((each) => each.rules)).toEqual([12, 5, 1].map(banner));
    expect([troops.wolf, troops.wight, troops.brute].map((each) => each.rules)).toEqual([
      [TERROR],
      [TERROR],
      undefined,
    ]);
    expect(rules.colonial.things.kinds.wagon).toMatchObject({ pace: 12, crew: 1, destroyedOn: 5 });
    expect(houseRulesIn(GAMES, JSON.parse(writeHouseRulesFile(GAMES, rules))).rules).toEqual(rules);
  });

  test("may take away a banner's range, or the brute's terror", () => {
    const { gear, troops } = under({ remove: ["gear.banner.rerollRange", "troops.brute.terrifying"] });
    expect([gear.banner.rules, troops.brute.rules]).toEqual([undefined, undefined]);
  });

  test("change nothing by saying that an archer is not terrifying", () => {
    expect(under({ set: [{ path: "troops.archer.terrifying", value: false }] })).toEqual(heroic.tables);
  });

  test("may set a whole kind of thing", () => {
    const value = { pace: 7, crew: 2, destroyedOn: 6 };
    expect(
      under({ set: [{ path: "things.kinds.wagon", value }] }, "colonial").things.kinds.wagon,
    ).toMatchObject(value);
  });

  test.each([
    ["troops.archer.terrifying", "very"],
    ["gear.banner.rerollRange", "far"],
    ["troops.nobody.terrifying", true],
  ])("are refused if %s is %s", (path, value) => {
    expect(() => under({ set: [{ path, value }] })).toThrow(
      expect.objectContaining({ phrase: expect.anything() }),
    );
  });
});
