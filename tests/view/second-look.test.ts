import { describe, expect, test } from "vitest";
import { presentTip } from "../../src/view/tip/present.ts";
import { takeShape } from "../../src/view/tools/formation.ts";
import { phrase } from "../../src/rules/phrase.ts";
import { Field } from "../rules/colonial/field.ts";
import { area, move, point } from "../rules/game.ts";
import { field } from "../rules/heroic/moving.ts";
import { man } from "../rules/heroic/skirmish.ts";
import { sessionAt } from "./memory-host.ts";

const IDS = ["boss", "a", "b"];
const settled = () => new Promise((resolve) => setImmediate(resolve));

function patrol(options, foeAt = 60) {
  const game = new Field(
    {
      red: { boss: ["lieutenant", 44, 30], a: ["private", 44, 40], b: ["private", 44, 44] },
      blue: { foe: ["warrior", foeAt, 40], chief: ["induna", 190, 190] },
    },
    options,
  );
  const session = sessionAt(game.journal);
  session.selection.set(IDS);
  return { game, session };
}

describe("a tap on an enemy", () => {
  test("shows the odds first, and acts the second time", () => {
    const { session } = patrol();
    expect(session.taps.isSecond("figure", "foe")).toBe(false);
    expect(presentTip(session, true).footnotes).toContain("Tap again to do it.");
    expect(session.taps.isSecond("figure", "foe")).toBe(true);
  });

  test.each([
    ["the selection", ({ selection }) => [selection.set([]), selection.set(IDS)]],
    ["the tool", (session) => [takeShape(session, "line"), session.pointer.useTool(undefined)]],
    ["the battle", ({ sender }) => sender.send(move("b", [[45, 45]]))],
    ["the spread of the volley", ({ options }) => (options.spreadsFire.value = true)],
    ["the notice", ({ notices }) => notices.show(phrase("formation.inPlace"))],
  ])("shows the odds again after a change of %s", async (_, change) => {
    const { session } = patrol();
    session.taps.isSecond("figure", "foe");
    await change(session);
    expect(presentTip(session, true)).toBeUndefined();
    expect(session.taps.isSecond("figure", "foe")).toBe(false);
    expect(presentTip(session, true).forecast.odds).not.toEqual([]);
  });
});

test.each([true, false])("a shot with no chance waits for an answer, which is %s", async (isYes) => {
  const { game, session } = patrol({ areas: [area(116, 30, 130, 50, { cover: "heavy" })] }, 118);
  const before = game.journal.entries.length;
  session.selection.set(["a"]);
  session.hover.figure.value = "foe";
  expect(presentTip(session).forecast.odds[0].percent).toBe("0%");
  session.pointer.clickOn("foe");
  await settled();
  expect(game.journal.entries).toHaveLength(before);
  session.notices.current.question.answer(isYes);
  await settled();
  expect(game.journal.entries).toHaveLength(before + Number(isYes));
});

test("a group that cannot act is told so as a group, with the commonest reason", async () => {
  const { game, session } = patrol();
  for (const [id, y] of [
    ["boss", 30],
    ["a", 40],
    ["b", 44],
  ])
    await session.sender.send(move(id, [[48, y]]));
  const action = game.journal.ruleset.figureActions.find(({ id }) => id === "fire");
  await session.pointer.take({ action, option: undefined });
  expect(JSON.stringify(session.notices.current.message)).toContain("noneOfGroup");
  session.notices.dismiss();
  session.pointer.clickOn("foe");
  await settled();
  expect(JSON.stringify(session.notices.current.message)).toContain("noneOfGroup");
});

describe("the tip of a drag at a tower", () => {
  const TOWER = area(50, 40, 70, 60, { height: 8, look: "rampart" });
  const LADDER = area(47, 48, 51, 52, { ladder: true, look: "ladder" });
  function tipOf(game, figure, to) {
    const session = sessionAt(game.journal);
    session.pointer.dragTo([{ figure, through: [point(to)] }]);
    return presentTip(session);
  }

  test("names the ladder that a charge goes up, in both rulesets", () => {
    const areas = [TOWER, LADDER];
    const heroic = field([man(), 42, 50], { bob: [man(), 51.5, 50] }, { areas });
    const colonial = new Field(
      {
        red: { ann: ["private", 43, 50], boss: ["lieutenant", 35, 45] },
        blue: { bob: ["warrior", 51.5, 50] },
      },
      { areas },
    );
    for (const game of [heroic, colonial])
      expect(tipOf(game, "ann", [51.5, 50]).forecast.facts.join()).toMatch(/ladder/);
  });

  test("gives a fall as a warning, once, and a level move none", () => {
    const game = field([man(), 52, 50], { bob: [man(), 150, 50] }, { areas: [TOWER] });
    const { warnings, forecast } = tipOf(game, "ann", [47, 50]);
    expect(warnings).toEqual([expect.stringMatching(/^Jumps down 8 cm/)]);
    expect(forecast?.facts ?? []).not.toContain(warnings[0]);
    expect(tipOf(game, "ann", [55, 50]).warnings).toEqual([]);
  });
});
