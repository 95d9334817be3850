import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import english from "../../lang/en.json";
import { inProject } from "../../scripts/project.ts";
import { GAMES } from "../../src/games/index.ts";
import { lessonText } from "../../src/view/explain/lessons.ts";
import { meaningsOf, SHARED_MEANINGS } from "../../src/view/meanings.ts";
import { WORDS } from "../formats/reading.ts";

const TEXTS = english.SCARAMUCCIA;
const GROUPS = { notes: "note", rolls: "roll", outcomes: "outcome" };
/** The campaign tests for falls by the colonial rule. */
const RULES_OF = {
  colonial: ["src/games/colonial/rules"],
  heroic: ["src/games/heroic/rules"],
  campaign: ["src/games/colonial/campaign/rules", "src/games/colonial/rules/movement"],
};
/** These are spelt like a game's word, and mean something else: an event of PIXI's, a piece of art, and a way to lie. */
const HOMONYMS = [
  "src/view/art/figure.ts: banner",
  "src/view/gestures/intent.ts: stunned",
  "src/view/overlay/textures.ts: loaded",
];

/** Each string in the source of some folders, with its file. */
function stringsIn(...folders) {
  return folders
    .flatMap((folder) =>
      readdirSync(inProject(folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => {
      const code = readFileSync(inProject(file), "utf8").replace(/\/\*[^]*?\*\/|^\s*\/\/.*$/gm, "");
      // An attribute such as `name="reload"` names a control.
      return Array.from(
        code.matchAll(/(?<!=)["`](?:(?:note|roll|outcome|float)\.)?(\w+)["`]/g),
        ([, word]) => ({ file, word }),
      );
    });
}

const wordsIn = (...folders) => new Set(stringsIn(...folders).map(({ word }) => word));

test("the view and Foundry's dice name no note, roll or outcome that only a game's rules use", () => {
  const [shared, ofGames] = [wordsIn("src/rules"), wordsIn(...Object.values(RULES_OF).flat())];
  const own = new Set([
    ...Object.values(GROUPS)
      .flatMap((group) => Object.keys(TEXTS[group]))
      .filter((word) => ofGames.has(word) && !shared.has(word)),
    ...GAMES.all.flatMap(({ meanings }) => Object.keys(meanings.notes)),
  ]);
  expect([...own]).toEqual(expect.arrayContaining(["slain", "parried", "woundEffect", "killed"]));
  const found = stringsIn("src/view", "src/foundry/dice")
    .filter(({ word }) => own.has(word))
    .map(({ file, word }) => `${file}: ${word}`);
  expect(found.filter((each) => !HOMONYMS.includes(each))).toEqual([]);
});

describe.each([
  ["the shared rules", SHARED_MEANINGS, ["src/rules"]],
  ...GAMES.all.map(({ ruleset, meanings }) => [ruleset.id, meanings, RULES_OF[ruleset.id]]),
])("what is declared for %s", (_, meanings, folders) => {
  test.each(Object.entries(GROUPS))("names only %s that those rules tell", (kind, group) => {
    const told = wordsIn(...folders);
    expect(Object.keys(meanings[kind]).filter((word) => !told.has(word) || !TEXTS[group][word])).toEqual([]);
  });

  test("has a word for each note that floats", () => {
    expect(
      Object.entries(meanings.notes).filter(([note, { floats }]) => floats && !TEXTS.float[note]),
    ).toEqual([]);
  });

  test("agrees with every other game, since an old card is read by them all", () => {
    const all = meaningsOf(...GAMES.all);
    for (const kind of Object.keys(GROUPS))
      for (const [word, meaning] of Object.entries(meanings[kind])) expect(all[kind][word]).toEqual(meaning);
  });
});

describe.each(GAMES.all.flatMap((game) => (game.lessons ?? []).map((lesson) => [lesson.id, lesson, game])))(
  "the lesson on %s",
  (_, lesson, { ruleset }) => {
    test("links to a rule of its game, and is called for by what that game tells", () => {
      const { notes = [], rolls = [], refusals = [], markers = [] } = lesson.on;
      const told = wordsIn("src/rules", ...RULES_OF[ruleset.id]);
      expect(ruleset.handbook.topics.flatMap(({ rules }) => rules.map(({ id }) => id))).toContain(
        lesson.rule,
      );
      expect(notes.filter((word) => !told.has(word) || !TEXTS.note[word])).toEqual([]);
      expect(rolls.filter((word) => !told.has(word) || !TEXTS.roll[word])).toEqual([]);
      expect(refusals.filter((word) => !told.has(word) || !TEXTS.refusal[word])).toEqual([]);
      expect(ruleset.markers.map(({ id }) => id)).toEqual(expect.arrayContaining(markers));
    });

    test.each(Object.keys(WORDS))("finds its numbers in the tables, in %s", (language) => {
      expect(lessonText(WORDS[language], ruleset, lesson)).not.toMatch(/SCARAMUCCIA|NaN|[{}]/);
    });
  },
);
