import { describe, expect, test } from "vitest";
import english from "../../lang/en.json" with { type: "json" };
import { Journal } from "../../src/rules/journal/journal.ts";
import { presentAims, presentResult } from "../../src/view/explain/aims.ts";
import { battleReport } from "../../src/view/files/battle-report.ts";
import { wordsFrom } from "../../src/view/language/words.ts";
import { BOTH, storyOf } from "../rules/both-games.ts";
import { act } from "../rules/game.ts";
import { award, defeat, exit, hold, HILL, inRound, leave, thing } from "../rules/victory/field.ts";

const words = wordsFrom("en", english);

/** The text under one heading of a report. */
function section(journal, heading) {
  const html = battleReport(words, journal)
    .split("<section>")
    .find((part) => part.includes(`<h2>${heading}</h2>`));
  return html
    ?.replace(/<h2>.*?<\/h2>|<[^>]+>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

describe.each(BOTH)("the report of a $id battle", ({ ruleset, man, chief }) => {
  const begun = (red, blue, options) =>
    storyOf(
      ruleset,
      {
        red: { ann: [man, 1.5, 100], al: [man, 20, 20], amy: [man, 20, 60, { tags: ["scout"] }] },
        blue: { bob: [chief, 180, 100], ben: [man, 180, 104], bo: [man, 180, 108] },
      },
      { places: [HILL], sides: { red: { aims: red }, blue: { aims: blue } }, ...options },
    );
  const ended = (story) => (story.give({ type: "finish" }), story.journal);
  const prisoner = (side) => thing("Priest", 1.5, 103, { kind: "prisoner", tags: ["priest"], side });

  test("credits nobody with the other side's loss", () => {
    const story = begun([{ kind: "protect", tag: "scout", points: 3 }], [award(1)]);
    story.toRound(2).kill("amy");
    expect(section(ended(story), "Turning points")).toBe(
      "Round 2 red lost 3 points. +3 points for each one safe: scout −3",
    );
  });

  test("has as turning points the three rounds that changed the gap most, and no change of aims", () => {
    const events = [2, 3, 4, 5].map((round, n) =>
      inRound(round, [{ kind: "aim", side: "red", replaces: true, aim: award([5, 1, 7, 2][n]) }]),
    );
    const text = section(ended(begun([hold(50)], [], { events }).toRound(5)), "Turning points");
    expect(text.match(/Round \d red gained \d+/g)).toEqual([
      "Round 2 red gained 5",
      "Round 4 red gained 7",
      "Round 5 red gained 2",
    ]);
  });

  test.each([null, "blue", "red"])(
    "tells the rescue of a prisoner of %s, the escape and the leader who fell",
    (side) => {
      const story = begun([exit(6, { tag: "priest" })], [], { things: [prisoner(side)] });
      story.give(act("takeThing", "ann", undefined, "Priest"));
      story.give(act("dropThing", "ann"));
      story.give(act("takeThing", "ann", undefined, "Priest"));
      story.give(act("leaveTable", "ann"));
      leave(story, "al");
      story.toRound(2).kill("bob", "ben");
      leave(story, "amy");
      expect(section(story.journal, "What happened")).toBe(
        "Round 1 ann rescues Priest. red: ann and al leave the table. Taken off the table by red: Priest. " +
          "Round 2 Lost by blue: bob. red: amy leaves the table.",
      );
      expect(presentResult(words, story.battle).advice).toMatch(/^An escape/);
    },
  );

  test.each([
    [null, "ann takes Priest."],
    ["blue", "ann captures Priest."],
  ])("tells of a hunted prisoner of %s that %s", (side, text) => {
    const story = begun([{ kind: "hunt", tag: "priest", points: 1 }], [], { things: [prisoner(side)] });
    story.give(act("takeThing", "ann", undefined, "Priest"));
    expect(section(ended(story), "What happened")).toBe(`Round 1 ${text}`);
  });

  test("tells each event once, whether or not its journal has a note of it, and nothing that was taken back", () => {
    const story = begun([], [], {
      events: [inRound(2, [{ kind: "message", side: "red", text: "Run" }], { repeats: true })],
    });
    story.toRound(3).kill("bob");
    story.give({ type: "rewind" });
    const { start, entries } = ended(story);
    const unnoted = entries.map((entry) => ({
      ...entry,
      events: entry.events.filter(({ note }) => note !== "eventHappens"),
    }));
    const text = "Round 2 Event: Word. “Run” Round 3 Event: Word. “Run”";
    expect(section(story.journal, "What happened")).toBe(text);
    expect(section(new Journal(ruleset, start, unnoted), "What happened")).toBe(text);
  });

  test("is empty until the battle is over, and again once its end is taken back", () => {
    const story = begun([defeat(1)], []);
    expect(battleReport(words, story.journal)).toBe("");
    expect(section(ended(story), "How it ended")).toMatch(/red Fighters lost: 0 of 3/);
    story.give({ type: "rewind" });
    expect(battleReport(words, story.journal)).toBe("");
  });

  test("lists what a replaced aim had earned, and what the new one skips", () => {
    const story = begun([defeat(1), exit(1)], [], {
      events: [inRound(2, [{ kind: "aim", side: "red", replaces: true, aim: defeat(2) }])],
    });
    story.kill("bo");
    const { battle } = story.toRound(2);
    expect(presentAims(words, ruleset, battle, battle.sides[0]).list).toEqual([
      { text: "+2 points for each enemy put out of the battle (beyond the 1 already counted)", points: "0" },
      { text: "Earned before the aims changed: +1 point for each enemy put out of the battle", points: "1" },
    ]);
  });
});
