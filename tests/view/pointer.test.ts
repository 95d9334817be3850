import { effect } from "@preact/signals";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { KEYS } from "../../src/view/tools/keys.ts";
import { Field } from "../rules/colonial/field.ts";
import { sessionAt } from "./memory-host.ts";

const PRIVATES = ["a", "b", "c", "d", "e"];

/** Five privates whose officer has three orders, in range of two warriors. */
function firingLine() {
  const { journal } = new Field({
    red: {
      boss: ["lieutenant", 40, 40],
      ...Object.fromEntries(PRIVATES.map((id, place) => [id, ["private", 44, 34 + 3 * place]])),
    },
    blue: { foe: ["warrior", 70, 40], other: ["warrior", 70, 50], chief: ["induna", 75, 45] },
  });
  const session = sessionAt(journal);
  const start = journal.entries.length;
  const action = (id) => ({
    action: journal.ruleset.figureActions.find((each) => each.id === id),
    option: undefined,
  });
  return {
    session,
    action,
    pointer: session.pointer,
    sent: () => journal.entries.slice(start).map(({ command }) => command),
  };
}

const settled = () => new Promise((resolve) => setImmediate(resolve));
const press = (session, id) => KEYS.find((key) => key.id === id).press(session, false);
const step = (session, id, x) => {
  const { at } = session.battle.figures.find((figure) => figure.id === id);
  return [{ figure: id, through: [{ x: at.x + x, y: at.y }] }];
};
const tool = (parts = {}) => ({
  id: "pen",
  hint: () => "",
  draw: () => undefined,
  dispose: vi.fn(),
  ...parts,
});

describe("while the player is asked who goes", () => {
  async function asked() {
    const line = firingLine();
    line.session.selection.set(PRIVATES);
    await line.pointer.take(line.action("aimedFire"));
    line.pointer.clickOn("foe");
    expect(line.pointer.allocation.chosen).toHaveLength(3);
    return line;
  }

  test.each(["foe", "other"])(
    "a click on the enemy %s fires nothing, and the question stays",
    async (enemy) => {
      const { session, pointer, sent } = await asked();
      expect([pointer.intentsOn(enemy), pointer.clickOn(enemy)]).toEqual([[], true]);
      await settled();
      expect([sent(), pointer.mode.name, session.selection.ids]).toEqual([[], "choosingWho", PRIVATES]);
    },
  );

  test("only those that are picked fire, aimed, and once however often it is confirmed", async () => {
    const { pointer, sent } = await asked();
    const [dropped, ...kept] = pointer.allocation.chosen.map(({ figure }) => figure);
    pointer.clickOn(dropped);
    await Promise.all([pointer.confirmWho(), pointer.confirmWho()]);
    expect(sent()).toMatchObject([{ action: "aimedFire", target: "foe", figures: kept.toSorted() }]);
  });

  test("Escape goes back to the choice of a target, so a click on it asks again and fires nothing", async () => {
    const { session, pointer, sent } = await asked();
    session.cancel();
    pointer.clickOn("foe");
    await settled();
    expect([pointer.mode.name, sent()]).toEqual(["choosingWho", []]);
  });

  test("another selection or another command withdraws it", async () => {
    const ways = [
      ({ selection }) => selection.set(["boss"]),
      ({ sender }) => sender.send({ type: "note", text: "Tea" }),
    ];
    for (const withdraw of ways) {
      const { session, pointer } = await asked();
      await withdraw(session);
      expect(pointer.mode.name).toBe("idle");
    }
  });
});

describe.each([
  ["the tape", ({ session }) => [press(session, "tape"), press(session, "tape")]],
  ["the tape and Escape", ({ session }) => [press(session, "tape"), press(session, "cancel")]],
  ["an arrow and Escape", ({ session }) => [press(session, "right"), press(session, "cancel")]],
  ["a refused drag", ({ session, pointer }) => pointer.drop(step(session, "a", -35))],
  [
    "a drag of the host's that is given up",
    ({ session, pointer }) => [pointer.dragTo(step(session, "a", 2)), pointer.cancel()],
  ],
])("after %s", (_, interrupt) => {
  test("aimed fire is still readied, and then who goes is still asked", async () => {
    const line = firingLine();
    const { session, pointer, action, sent } = line;
    session.selection.set(PRIVATES);
    await pointer.take(action("aimedFire"));
    await interrupt(line);
    expect(pointer.mode.name).toBe("aiming");
    pointer.clickOn("foe");
    await interrupt(line);
    pointer.clickOn("foe");
    await settled();
    expect([pointer.mode.name, sent()]).toEqual(["choosingWho", []]);
  });
});

test("who goes is still asked after the referee has refused the order, but not after a move was made instead", async () => {
  const { session, pointer, action } = firingLine();
  session.selection.set(PRIVATES);
  await pointer.take(action("aimedFire"));
  pointer.clickOn("foe");
  vi.spyOn(session.seat, "send").mockResolvedValueOnce({ code: "paused", values: {} });
  await pointer.confirmWho();
  expect(pointer.mode.name).toBe("choosingWho");
  await pointer.drop(step(session, "a", 2));
  expect(pointer.mode.name).toBe("idle");
});

test("a second click before the referee has answered neither fires again nor selects the target", async () => {
  const { session, pointer, sent } = firingLine();
  session.selection.set(["a"]);
  expect([pointer.clickOn("foe"), pointer.clickOn("foe")]).toEqual([true, true]);
  await settled();
  expect(sent()).toMatchObject([{ action: "fire", figures: ["a"] }]);
  expect(session.selection.ids).toEqual(["b"]);
});

test("a refused target leaves the action ready for another", async () => {
  const { session, pointer, action, sent } = firingLine();
  session.selection.set(["a"]);
  await pointer.take(action("aimedFire"));
  pointer.clickOn("b");
  await settled();
  expect([sent(), pointer.mode.name]).toEqual([[], "aiming"]);
  expect(session.notices.current).toBeDefined();
});

test("a dropped path stays on show until the referee answers, and a refused one is replaced by offers", async () => {
  const { session, pointer, sent } = firingLine();
  const dropping = pointer.drop(step(session, "a", 5));
  expect(pointer.drag.moves).toMatchObject([{ figure: "a" }]);
  await dropping;
  expect([pointer.drag, sent().length]).toEqual([undefined, 1]);

  await pointer.drop(step(session, "b", -35));
  expect([pointer.mode.name, sent().length]).toEqual(["idle", 1]);
  expect(session.notices.current.offers).not.toEqual([]);
});

test("Escape lets go of one thing at a time: the notice, the drawing, and then the tool", () => {
  const { session, pointer } = firingLine();
  const strokes = ["one"];
  const pen = tool({ abandon: () => strokes.pop() !== undefined });
  pointer.useTool(pen);
  session.notices.show({ key: "hint.nothing" });
  const escape = () => [session.cancel(), session.notices.current, strokes.length, pointer.tool];
  expect([escape(), escape(), escape(), escape()]).toEqual([
    [true, undefined, 1, pen],
    [true, undefined, 0, pen],
    [true, undefined, 0, undefined],
    [false, undefined, 0, undefined],
  ]);
  expect(pen.dispose).toHaveBeenCalledOnce();
});

test("a tool outlasts a change of selection and of turn, but nothing else does", async () => {
  const { session, pointer } = firingLine();
  const pen = tool();
  pointer.useTool(pen);
  session.selection.set(["a"]);
  await session.sender.send({ type: "act", action: "endMove", figures: [] });
  expect([pointer.tool, session.selection.ids]).toEqual([pen, []]);
});

test("what shows only the selection and the readied action is not run again by a drag", () => {
  const { session, pointer } = firingLine();
  session.selection.set(["a"]);
  const draw = vi.fn(
    () => void [session.view, session.selection.figures, pointer.readied, pointer.tool, pointer.allocation],
  );
  const stop = effect(draw);
  for (const x of [1, 2, 3]) pointer.dragTo(step(session, "a", x));
  pointer.cancel();
  stop();
  expect(draw).toHaveBeenCalledOnce();
});

test("two edits of one part that are made at once are both kept", async () => {
  const { session } = firingLine();
  const addAim =
    (name) =>
    ({ sides: [first, ...others] }) => ({
      sides: [{ ...first, aims: [...first.aims, { kind: "award", name, points: 1 }] }, ...others],
    });
  const before = session.battle.sides[0].aims.length;
  expect(await Promise.all(["one", "two"].map((name) => session.sender.edit(addAim(name))))).toEqual([
    true,
    true,
  ]);
  expect(session.battle.sides[0].aims.slice(before).map(({ name }) => name)).toEqual(["one", "two"]);
});

test("in any order of gestures, no click on an enemy acts while a question is open, and four Escapes end it all", async () => {
  const figure = fc.constantFrom(...PRIVATES, "boss", "foe", "other");
  const gesture = fc.oneof(
    fc.subarray(PRIVATES).map(
      (ids) =>
        ({ session }) =>
          session.selection.set(ids),
    ),
    fc.constant(({ session }) => session.selection.set(PRIVATES)),
    fc.constantFrom("fire", "aimedFire").map(
      (id) =>
        ({ pointer, action }) =>
          pointer.take(action(id)),
    ),
    figure.map(
      (id) =>
        ({ pointer }) =>
          pointer.clickOn(id),
    ),
    fc.constant(({ pointer }) => pointer.clickOn("foe")),
    fc.constantFrom("right", "corner", "noCorner", "cancel", "next", "tape").map(
      (id) =>
        ({ session }) =>
          press(session, id),
    ),
    fc.constant(({ session, pointer }) => pointer.drop(step(session, "a", 2))),
  );
  let questions = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(gesture, { minLength: 8, maxLength: 14 }), async (gestures) => {
      const line = firingLine();
      const { session, pointer, sent } = line;
      for (const each of gestures) {
        await each(line);
        await settled();
        if (pointer.mode.name !== "choosingWho") continue;
        questions++;
        const before = sent().length;
        pointer.clickOn("foe");
        await settled();
        expect(sent()).toHaveLength(before);
      }
      for (let times = 0; times < 4; times++) session.cancel();
      expect([pointer.mode.name, session.notices.current, session.sender.isBusy]).toEqual([
        "idle",
        undefined,
        false,
      ]);
    }),
    { seed: 23, numRuns: 150 },
  );
  expect(questions).toBeGreaterThan(3);
});
